models:
  - name: raw_study
    description: >-
      One row, with the validated settings and the package versions as JSON, a column for each plain
      setting, and one for each capability of the chosen loss model.
  - name: raw_files
    description: One row per file of the study. `problem` says why one cannot be opened.
  - name: raw_rows
    description: >-
      One row per record: a file's row, or one count of a wide row, with its cells as text under the
      native field names. A row that is not read has a `problem` or a `flag` instead, and so may a
      whole file, with no row number.
