models:
  - name: int_population
    description: One row per tabulated year of world population, from the study or the coarse seed.
  - name: int_war_rows
    description: One row per readable row of wars, typed, with its low, mid and high tolls.
  - name: int_catalogues
    description: One row per catalogue, with what it covers.
  - name: int_year_populations
    description: One row per year in which a war or a catalogue starts, with its world population.
  - name: int_wars
    description: One row per war, with raw, rescaled and dual tolls, and the reason if it is set aside.
  - name: int_war_flags
    description: One row per doubt about a row of wars or of population.
    config: {materialized: view}
  - name: int_tail_samples
    description: One row per catalogue, scale and toll, with the list of tolls over its threshold.
  - name: int_shadow_samples
    description: One row per catalogue and scale, with the list of dual mid tolls over its threshold.
