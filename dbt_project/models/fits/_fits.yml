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
  - name: fit_loss_predictions
    description: One row per used claim, by its `figure_id`, with what the model expects it to say.
  - name: fit_validation
    description: One row, with the key under which the validation's tables are saved.
  - name: fit_sensitivity
    description: One row per scenario and series that it can estimate.
  - name: fit_tail
    description: One row, with the key under which the tail analysis's tables are saved.
  - name: fit_tail_risks
    description: One row per sample for risk, and return period or pair of toll and horizon.
