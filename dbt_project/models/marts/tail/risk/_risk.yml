models:
  - name: shadow_moments
    description: >-
      One row per catalogue, scale, threshold and upper bound: the moments of mid tolls over the
      threshold that the fitted tail implies. Intervals carry sampling error and the tolls' ranges.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, threshold, upper_bound]}}
    columns:
      - &catalogue
        name: catalogue
        data_type: varchar
        description: The catalogue of wars.
      - &scale
        name: scale
        data_type: varchar
        description: >-
          Raw or rescaled: the tolls that the dual transform was applied to.
      - &threshold
        name: threshold
        data_type: double
        description: Only wars with a toll strictly over it are used.
      - &upper_bound
        name: upper_bound
        data_type: double
        description: The toll that no war can reach.
      - &n
        name: n
        data_type: integer
        description: The number of those wars.
      - name: xi
        data_type: double
        description: The shape of the dual fit.
      - name: sigma
        data_type: double
        description: The scale of the dual fit.
      - name: shadow_mean
        data_type: double
        description: The implied mean toll. Never quote it without its interval.
      - name: shadow_mean_lower
        data_type: double
        description: The lower end of its 95% interval.
      - name: shadow_mean_upper
        data_type: double
        description: The upper end.
      - name: shadow_mean_sampling_lower
        data_type: double
        description: The lower end from sampling error alone.
      - name: shadow_mean_sampling_upper
        data_type: double
        description: The upper end from sampling error alone.
      - name: shadow_sd
        data_type: double
        description: The implied standard deviation.
      - name: shadow_sd_lower
        data_type: double
        description: The lower end of its 95% interval.
      - name: shadow_sd_upper
        data_type: double
        description: The upper end.
      - name: sample_mean
        data_type: double
        description: The mean of the listed tolls over the threshold.
      - name: sample_sd
        data_type: double
        description: Their standard deviation.
      - name: is_complete
        data_type: boolean
        description: >-
          Whether the catalogue lists every war over the threshold in all these years. If not, the
          result is distorted by the missing wars. Null if unknown.
      - &no_fit_reason
        name: no_fit_reason
        data_type: varchar
        description: Why there is no result, if there is none.

  - name: return_levels
    description: >-
      One row per catalogue, scale, first year, threshold and return period: the toll that one war
      passes in that time, on average.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, first_year, threshold, return_period]}}
    columns:
      - *catalogue
      - *scale
      - &first_year
        name: first_year
        data_type: integer
        description: The first year of the period used.
      - &last_year
        name: last_year
        data_type: integer
        description: Its last year, which is the last that the catalogue covers.
      - *threshold
      - name: return_period
        data_type: integer
        description: In years.
      - name: toll
        data_type: double
        description: The return level, in deaths.
      - &lower
        name: lower
        data_type: double
        description: >-
          The lower end of the 95% interval, which carries sampling error and the tolls' ranges. A
          toll of 0 means under the threshold.
      - &upper
        name: upper
        data_type: double
        description: The upper end.
      - &is_headline
        name: is_headline
        data_type: boolean
        description: >-
          Marks the row to quote for the catalogue. The others show how it moves with the scale, the
          years and the threshold.
      - &caveat
        name: caveat
        data_type: varchar
        description: What to say beside the number, if anything.
      - *n
      - name: xi
        data_type: double
        description: The shape of the dual fit.
      - *upper_bound
      - &constant_rate_is_rejected
        name: constant_rate_is_rejected
        data_type: boolean
        description: >-
          Whether the test of equal intervals, of a trend or of a change rejects a constant rate in
          these years.
      - &fit_is_rejected
        name: fit_is_rejected
        data_type: boolean
        description: Whether the goodness-of-fit test rejects the Pareto form.
      - *no_fit_reason

  - name: war_risks
    description: >-
      One row per catalogue, scale, first year, threshold, toll and horizon: the chance that such a
      war starts, if the future is like those years.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, first_year, threshold, toll, horizon]}}
    columns:
      - *catalogue
      - *scale
      - *first_year
      - *last_year
      - *threshold
      - name: toll
        data_type: double
        description: The deaths that the war would pass.
      - name: horizon
        data_type: integer
        description: The years within which it would start.
      - name: chance
        data_type: double
        description: Of at least one such war.
      - *lower
      - *upper
      - *is_headline
      - *caveat
      - *n
      - name: xi
        data_type: double
        description: The shape of the dual fit.
      - *upper_bound
      - *constant_rate_is_rejected
      - *fit_is_rejected
      - *no_fit_reason
