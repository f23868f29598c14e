models:
  - name: runs
    description: One row, for the build that made this warehouse.
    columns:
      - name: study
        data_type: varchar
        description: The name of the study's folder.
      - name: is_simulated
        data_type: boolean
        description: True if the data are made up.
      - name: format_version
        data_type: integer
        description: The version of this warehouse's format.
      - name: versions
        data_type: varchar
        description: The versions of Python and the main packages, as JSON.
      - name: settings
        data_type: varchar
        description: Every setting, defaults included, as JSON.
      - name: seed
        data_type: bigint
        description: The random seed.
      - name: input_checksums
        data_type: varchar
        description: Each file's SHA-256, as JSON.
      - name: started_at
        data_type: timestamp
        description: When the build started, in UTC.
      - name: finished_at
        data_type: timestamp
        description: When its fits had finished, in UTC.
