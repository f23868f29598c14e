models:
  - name: runs
    description: One row, for the build that made this warehouse.
    columns:
      - name: study
        description: The name of the study's folder.
      - name: is_simulated
        description: True if the data are made up.
      - name: format_version
        description: The version of this warehouse's format.
      - name: versions
        description: The versions of Python and the main packages, as JSON.
      - name: settings
        description: Every setting, defaults included, as JSON.
      - name: seed
        description: The random seed.
      - name: input_checksums
        description: Each file's SHA-256, as JSON.
      - name: started_at
        description: When the build started, in UTC.
      - name: finished_at
        description: When its fits had finished, in UTC.
