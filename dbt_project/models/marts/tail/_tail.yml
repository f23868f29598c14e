models:
  - name: tail_fits
    description: >-
      One row per catalogue, scale and toll: a generalized Pareto fit by maximum likelihood.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, toll]}}
    columns:
      - name: catalogue
        description: The catalogue of wars.
      - name: scale
        description: Raw, rescaled or dual.
      - name: toll
        description: Low, mid or high.
      - name: threshold
        description: Only tolls strictly over it are fitted.
      - name: n
        description: The number of wars over the threshold.
      - name: xi
        description: The shape. Over 0 is a heavy tail, and from 1 an unbounded tail has no mean.
      - name: sigma
        description: The scale, in deaths.
      - name: xi_se
        description: The standard error of `xi`.
      - name: sigma_se
        description: The standard error of `sigma`.
      - name: is_complete
        description: >-
          Whether the catalogue lists every war over the threshold in all its years. If not, the fit
          is distorted by the missing wars. Null if unknown.
      - name: no_fit_reason
        description: Why there is no fit, if there is none.

  - name: shadow_moments
    description: >-
      One row per catalogue, scale, threshold and upper bound: the moments of mid tolls over the
      threshold that the fitted tail implies. Intervals are 95% profile-likelihood ones, and carry
      sampling error only.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, threshold, upper_bound]}}
    columns:
      - name: catalogue
        description: The catalogue of wars.
      - name: scale
        description: >-
          Raw or rescaled: the tolls that the dual transform was applied to.
      - name: threshold
        description: Only tolls strictly over it are fitted.
      - name: upper_bound
        description: The toll that no war can reach.
      - name: n
        description: The number of wars over the threshold.
      - name: xi
        description: The shape of the dual fit.
      - name: sigma
        description: The scale of the dual fit.
      - name: shadow_mean
        description: The implied mean toll. Never quote it without its interval.
      - name: shadow_mean_lower
        description: The lower end of its interval.
      - name: shadow_mean_upper
        description: The upper end of its interval.
      - name: shadow_sd
        description: The implied standard deviation.
      - name: shadow_sd_lower
        description: The lower end of its interval.
      - name: shadow_sd_upper
        description: The upper end of its interval.
      - name: sample_mean
        description: The mean of the listed tolls over the threshold.
      - name: sample_sd
        description: Their standard deviation.
      - name: is_complete
        description: >-
          Whether the catalogue lists every war over the threshold in all its years. If not, the fit
          is distorted by the missing wars. Null if unknown.
      - name: no_fit_reason
        description: Why there is no fit, if there is none.
