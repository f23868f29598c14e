models:
  - name: raw_study
    description: One row, with the validated settings and the package versions as JSON.
  - name: raw_files
    description: One row per file of the study. `problem` says why one cannot be opened.
  - name: raw_rows
    description: >-
      One row per row of a file, with its cells as text. A row that cannot be split into cells has
      a `problem` instead, and so has a whole file that cannot be read, with no row number.
