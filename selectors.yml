selectors:
  - name: check
    description: Reads and validates a study, and prints what it found. It fits and publishes nothing.
    definition:
      method: path
      value: dbt_project/models/marts/inputs
      parents: true
