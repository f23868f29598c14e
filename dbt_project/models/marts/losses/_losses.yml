models:
  - name: loss_totals
    description: >-
      One row per side and category: its losses to the last day. The level rests on the assumption
      that sources are unbiased on average, which no model can check from claims alone.
    data_tests:
      - unique_together: {arguments: {columns: [side, category]}}
    columns:
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: date
        description: The day that the total runs to.
      - name: mean
        description: The posterior mean of the total.
      - name: median
        description: The posterior median of the total.
      - name: lower
        description: The lower end of the 95% interval of the total.
      - name: upper
        description: The upper end of the 95% interval of the total.
      - name: floor
        description: The highest verified count, which the total cannot be under. Null if none.
      - name: floor_date
        description: The day that it runs to.
      - name: floor_source
        description: Who counted it.
      - name: claims
        description: The number of claims used that are directly about it.
      - name: source_groups
        description: The number of source groups that made them.
      - name: independent_sources
        description: The voices that gave it in the last 180 days. Followers are not counted.
      - name: last_claim_date
        description: The date of the last direct claim.
      - name: days_since_last_claim
        description: Days since the last direct claim about this series.
      - name: is_extrapolated
        description: True if no claim reaches `date`, directly or through a sum.
      - name: caveat
        description: What to say beside the number, if anything.

  - name: loss_estimates
    description: >-
      One row per side, category and day: losses, free of any source's bias. Medians and bounds do
      not add across rows; use `loss_draws` for that.
    data_tests:
      - unique_together: {arguments: {columns: [side, category, date]}}
    columns:
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: date
        description: The day.
      - name: daily_mean
        description: The posterior mean of the day's losses.
      - name: daily_median
        description: >-
          The posterior median of the day's losses. Where no source tells the days apart it is well
          under the mean, since most days are quieter than the average.
      - name: daily_lower
        description: The lower end of the 95% interval of the day's losses.
      - name: daily_upper
        description: The upper end of the 95% interval of the day's losses.
      - name: cumulative_mean
        description: The posterior mean of losses to date.
      - name: cumulative_median
        description: The posterior median of losses to date.
      - name: cumulative_lower
        description: The lower end of the 95% interval of losses to date.
      - name: cumulative_upper
        description: The upper end of the 95% interval of losses to date.
      - name: days_since_last_claim
        description: Days since the last claim about this series. Null before its first.
      - name: is_extrapolated
        description: >-
          True if no claim about this series runs to this day, and it is no sum or difference of
          series whose claims do.

  - name: loss_draws
    description: >-
      One row per draw, side, category and day. Each draw is one plausible history of all series
      together: compute within each draw, then take quantiles across draws.
    columns:
      - name: draw
        description: The draw's number, from 1.
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: date
        description: The day.
      - name: daily
        description: The day's losses.
      - name: cumulative
        description: Losses to date.

  - name: source_biases
    description: >-
      One row per source group, side and category with claims: losses reported per true loss. 1 is
      unbiased. Biases are relative to the assumption that sources are unbiased on average. The
      anchored model gives the average over its claims, shared by a source and its followers.
    data_tests:
      - unique_together: {arguments: {columns: [source_group, side, category]}}
    columns:
      - name: source_group
        description: Who reports.
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: mean
        description: The posterior mean of the bias.
      - name: median
        description: The posterior median of the bias.
      - name: lower
        description: The lower end of the 95% interval of the bias.
      - name: upper
        description: The upper end of the 95% interval of the bias.
      - name: claims
        description: The number of claims used.
      - name: is_learned
        description: False if it is only the prior, since no other source covers the same losses.

  - name: loss_ratios
    description: >-
      One row per ratio of final totals, taken within each draw: one side over another, or a parent
      category over its part.
    data_tests:
      - unique_together: {arguments: {columns: [numerator_side, numerator_category, denominator_side, denominator_category]}}
    columns:
      - name: numerator_side
        description: The side of the total that is divided.
      - name: numerator_category
        description: Its category.
      - name: denominator_side
        description: The side of the total that it is divided by.
      - name: denominator_category
        description: Its category.
      - name: mean
        description: The posterior mean of the ratio.
      - name: median
        description: The posterior median of the ratio.
      - name: lower
        description: The lower end of the 95% interval of the ratio.
      - name: upper
        description: The upper end of the 95% interval of the ratio.

  - name: loss_correlations
    description: >-
      One row per ordered pair of series: how their short-term changes in log losses move together.
    data_tests:
      - unique_together: {arguments: {columns: [side, category, other_side, other_category]}}
    columns:
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: other_side
        description: The side of the other series.
      - name: other_category
        description: The category of the other series.
      - name: mean
        description: The posterior mean of the correlation.
      - name: median
        description: The posterior median of the correlation.
      - name: lower
        description: The lower end of the 95% interval of the correlation.
      - name: upper
        description: The upper end of the 95% interval of the correlation.

  - name: fit_diagnostics
    description: >-
      One row per loss fit. R-hat and effective sample size (ESS) cover the final totals, the biases
      and the hyperparameters.
    columns:
      - name: model
        description: The loss model.
      - name: seconds
        description: Wall-clock time of the fit, with compilation and warm-up.
      - name: max_rhat
        description: The largest rank-normalized R-hat. At most 1.01.
      - name: min_ess
        description: The smallest bulk or tail ESS. At least 400.
      - name: median_ess
        description: The median bulk ESS of the final log totals.
      - name: divergences
        description: Divergent iterations. Under 1% of `iterations`.
      - name: iterations
        description: The iterations behind the draws, over all chains.
      - name: gradients
        description: Gradient evaluations, warm-up included.
      - name: converged
        description: Whether it met the rule. Only a fit that did is published.
      - name: is_reused
        description: True if an earlier build made this fit from the same inputs.

  - name: loss_floors
    description: >-
      One row per verified count that is used as a floor: from its date on, the total cannot be
      under it, nor can the losses in the days that it counts. The paper's model uses none.
    data_tests:
      - unique_together: {arguments: {columns: [side, category, date, source]}}
    columns:
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: date
        description: The day that the count runs to.
      - name: count
        description: The losses verified by then.
      - name: source
        description: Who counted them.
      - name: start_date
        description: The first day of the source's largest count of new losses that ends on `date`.
      - name: period_count
        description: That count, which is a floor on those days. Both are null for a running total.
