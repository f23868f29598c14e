models:
  - name: fit_losses
    description: One row, with the key under which the loss fit's tables are saved.
  - name: fit_loss_estimates
    description: One row per series and day, summarized over all draws.
  - name: fit_loss_total_draws
    description: One row per draw and series, with the final total. It is not thinned.
  - name: fit_loss_biases
    description: One row per source group and series, summarized over all draws.
  - name: fit_loss_diagnostics
    description: One row per loss fit.
  - name: fit_tail
    description: One row, with the key under which the tail analysis's tables are saved.
  - name: fit_tail_risks
    description: One row per sample for risk, and return period or pair of toll and horizon.
