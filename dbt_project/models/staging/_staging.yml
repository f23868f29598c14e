# A layout's model renames its cells to the native fields, and leaves them as text. Its `headers`
# map gives the file's own name for a field, for error messages.
models:
  - name: stg_settings
    description: One row, with the single-valued settings as typed columns.
  - name: stg_label_settings
    description: One row per source, side or category in the settings. A source's parent is its group.
  - name: stg_catalogue_settings
    description: One row per catalogue in the settings.
  - name: stg_claims
    description: One row per row of a file in the native layout for claims.
  - name: stg_replication
    description: One row per row of the loss paper's replication data.
  - name: stg_wars
    description: One row per row of a file in the native layout for wars.
  - name: stg_wikipedia
    description: One row per war in Wikipedia's list.
  - name: stg_brecke
    description: One row per conflict in Brecke's catalogue.
  - name: stg_population
    description: One row per row of a file in the native layout for world population.
  - name: stg_owid_population
    description: One row per series and year in Our World in Data's population file.
