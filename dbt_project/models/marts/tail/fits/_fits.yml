models:
  - name: tail_fits
    description: >-
      One row per catalogue, scale and toll: a generalized Pareto fit by maximum likelihood.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, toll]}}
    columns:
      - &catalogue
        name: catalogue
        data_type: varchar
        description: The catalogue of wars.
      - &scale
        name: scale
        data_type: varchar
        description: >-
          The tolls used: raw, rescaled to the reference population, or dual.
      - name: toll
        data_type: varchar
        description: Low, mid or high.
      - &threshold
        name: threshold
        data_type: double
        description: Only wars with a toll strictly over it are used.
      - &n
        name: n
        data_type: integer
        description: The number of those wars.
      - &xi
        name: xi
        data_type: double
        description: The shape. Over 0 is a heavy tail, and from 1 an unbounded tail has no mean.
      - &xi_lower
        name: xi_lower
        data_type: double
        description: The lower end of its 95% profile-likelihood interval.
      - &xi_upper
        name: xi_upper
        data_type: double
        description: The upper end.
      - &sigma
        name: sigma
        data_type: double
        description: The scale, in deaths.
      - name: xi_se
        data_type: double
        description: The standard error of `xi`. Null if that is -0.5 or less.
      - name: sigma_se
        data_type: double
        description: The standard error of `sigma`, likewise.
      - &is_complete
        name: is_complete
        data_type: boolean
        description: >-
          Whether the catalogue lists every war over the threshold in all these years. If not, the
          result is distorted by the missing wars. Null if unknown.
      - &no_fit_reason
        name: no_fit_reason
        data_type: varchar
        description: Why there is no result, if there is none.

  - name: tail_residuals
    description: >-
      One row per catalogue, scale and war over the threshold: the fit of mid tolls against the
      data.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, war_id]}}
    columns:
      - *catalogue
      - *scale
      - name: war_id
        data_type: varchar
        description: The war, in `wars`.
      - name: name
        data_type: varchar
        description: Its name.
      - name: start_year
        data_type: integer
        description: The year that it started.
      - name: toll
        data_type: double
        description: Its mid toll on this scale.
      - name: empirical_survival
        data_type: double
        description: The share of wars over the threshold that are at least this large.
      - name: fitted_survival
        data_type: double
        description: That share by the fit.
      - name: residual
        data_type: double
        description: Minus the log of `fitted_survival`. A good fit makes it standard exponential.
      - name: exponential_quantile
        data_type: double
        description: The residual to expect at this rank.

  - name: tail_tests
    description: >-
      One row per catalogue, scale and test of the Pareto form or of the arrivals of wars.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, test]}}
    columns:
      - *catalogue
      - *scale
      - name: test
        data_type: varchar
        description: >-
          goodness_of_fit, pareto_against_lognormal, equal_intervals, gap_spread or
          gap_autocorrelation.
      - name: first_year
        data_type: integer
        description: The first year of the period used.
      - name: last_year
        data_type: integer
        description: Its last year, which is the last that the catalogue covers.
      - *threshold
      - *n
      - name: statistic
        data_type: double
        description: The test's statistic.
      - name: p_value
        data_type: double
        description: The chance of so extreme a result if the null hypothesis were true.
      - name: is_rejected
        data_type: boolean
        description: Whether the p-value is at most 5%.
      - name: verdict
        data_type: varchar
        description: The result in words.
      - *is_complete
      - *no_fit_reason

  - name: tail_thresholds
    description: >-
      One row per catalogue, scale and threshold: how the fit of mid tolls moves with it.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, threshold]}}
    columns:
      - *catalogue
      - *scale
      - *threshold
      - *n
      - *xi
      - *xi_lower
      - *xi_upper
      - *sigma
      - name: modified_scale
        data_type: double
        description: >-
          `sigma` minus `xi` times the threshold. Like `xi`, it is level where the tail is Pareto.
      - name: p_value
        data_type: double
        description: Of the goodness-of-fit test.
      - *is_complete
      - name: is_study_threshold
        data_type: boolean
        description: Marks the threshold that the settings choose.
      - name: is_recommended
        data_type: boolean
        description: >-
          Marks the lowest complete threshold that the ForwardStop rule accepts, if it accepts any.
      - *no_fit_reason

  - name: tail_robustness
    description: >-
      One row per catalogue, scale and way of changing the catalogue: where xi goes.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, scheme]}}
    columns:
      - *catalogue
      - *scale
      - &scheme
        name: scheme
        data_type: varchar
        description: >-
          How the catalogue was changed: bootstrap, drop_up_to_a_tenth, drop_a_third, uniform_tolls,
          split_long_wars or without_parts.
      - *threshold
      - name: n
        data_type: integer
        description: The number of wars over it, before any random change.
      - name: xi
        data_type: double
        description: The mean over the samples, or the one fit of a scheme that is not random.
      - name: xi_lower
        data_type: double
        description: The samples' 2.5% point, or the lower end of the one fit's 95% interval.
      - *xi_upper
      - name: xi_sd
        data_type: double
        description: The samples' standard deviation.
      - name: share_at_most_1
        data_type: double
        description: The share of samples whose xi is at most 1.
      - name: samples
        data_type: integer
        description: The number drawn. Null for a scheme that is not random.
      - name: samples_without_fit
        data_type: integer
        description: How many had too few wars or no maximum. The summaries are of the others.
      - *no_fit_reason

  - name: tail_robustness_histogram
    description: One row per catalogue, scale, random scheme and bin of xi.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, scheme, xi_from]}}
    columns:
      - *catalogue
      - *scale
      - *scheme
      - name: xi_from
        data_type: double
        description: Where the bin starts.
      - name: xi_to
        data_type: double
        description: Where it ends.
      - name: samples
        data_type: integer
        description: The number of samples in it.
