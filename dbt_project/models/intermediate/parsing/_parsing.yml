# Each kind of value is parsed in one model, for claims, wars and population alike. A parser has
# one row per filled cell, with its `parsed` value, or the `problem` and its remedy.
models:
  - name: int_text_rows
    description: One row per input row of any layout, under the native field names, still as text.
  - name: int_dates
    description: One row per date.
  - name: int_quantities
    description: One row per count, toll or population, which may be a range or a bound.
  - name: int_years
    description: One row per year. Years BC are negative, and a war that goes on has no end year.
  - name: int_choices
    description: One row per value of a field with a fixed vocabulary.
  - name: int_unreadable
    description: One row per file, row or cell that cannot be read.
  - name: int_readable_rows
    description: The rows of `int_text_rows` whose every cell can be read.
    config: {materialized: view}
