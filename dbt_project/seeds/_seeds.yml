seeds:
  - name: coarse_world_population
    description: >-
      One row per year: the world's population to two figures at most, in line with the series of
      Our World in Data (CC BY), with some years interpolated. For studies that bring no table.
    config:
      column_types: {year: integer, population: double}
  - name: vocabulary
    description: One row per accepted spelling of a field that takes a fixed set of values.
