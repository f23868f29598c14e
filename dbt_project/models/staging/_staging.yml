models:
  - name: stg_settings
    description: One row, with the settings under the names that SQL uses.
  - name: stg_catalogue_settings
    description: One row per catalogue in the settings.
  - name: stg_rows
    description: One row per record of any layout, with a column of tidied text for each field.
    config: {materialized: table}
