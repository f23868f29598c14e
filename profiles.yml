conflict_ledger:
  target: study
  outputs:
    study:
      type: duckdb
      # The study's working database. A passing build copies schema `main` to warehouse.duckdb.
      path: "{{ var('study', 'studies/example') }}/output/work/ledger.duckdb"
      threads: 1
      plugins:
        - module: models_py.warehouse.plugin
