models:
  - name: int_population
    description: One row per tabulated year of world population, from the study or the coarse seed.
  - name: int_war_rows
    description: One row per readable row of wars, typed, with its low, mid and high tolls.
  - name: int_catalogues
    description: One row per catalogue, with what it covers.
  - name: int_population_spans
    description: One row per tabulated year, with the years that take its world population.
  - name: int_wars
    description: One row per war, with raw, rescaled and dual tolls, and the reason if it is set aside.
  - name: int_war_flags
    description: One row per doubt about a row of wars or of population.
    config: {materialized: view}
