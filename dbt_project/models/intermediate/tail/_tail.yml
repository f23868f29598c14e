# SQL says which samples to fit, and counts them. `fit_tail` does the fitting.
models:
  - name: int_tail_wars
    description: >-
      One row per scale, variant of a catalogue, and war. On the dual scale `low`, `mid` and `high`
      are the rescaled tolls, which thresholds apply to, and `deaths` is the dual mid toll.
  - name: int_tail_windows
    description: One row per catalogue, scale and run of years, with the toll over which it is complete.
  - name: int_tail_samples
    description: One row per fit that is wanted, with its purpose, years, threshold and number of wars.
  - name: int_waiting_times
    description: One row per catalogue, scale, way of dating and toll.
