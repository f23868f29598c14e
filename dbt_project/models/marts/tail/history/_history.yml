models:
  - name: waiting_times
    description: >-
      One row per catalogue, scale, way of dating and toll: the years between wars of at least that
      toll, over all the catalogue's years.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, dated_by, toll]}}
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
      - name: dated_by
        data_type: varchar
        description: The war's start, middle or end. A war with no end year is dated by its start.
      - name: toll
        data_type: double
        description: Wars with at least this mid toll count.
      - &is_complete
        name: is_complete
        data_type: boolean
        description: >-
          Whether the catalogue lists every war over the threshold in all these years. If not, the
          result is distorted by the missing wars. Null if unknown.
      - &n
        name: n
        data_type: bigint
        description: The number of those wars.
      - name: mean_gap
        data_type: double
        description: The mean of the gaps between them, in years. Null for fewer than two wars.
      - name: mean_absolute_deviation
        data_type: double
        description: Of the gaps from their mean.
      - name: mean_gap_lower
        data_type: double
        description: The lower end of the mean's 95% interval, if gaps are exponential.
      - name: mean_gap_upper
        data_type: double
        description: The upper end.

  - name: war_arrivals
    description: >-
      One row per catalogue and scale: the rate and tail of wars since `arrivals_since`, over the
      lowest complete threshold.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale]}}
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
      - &threshold
        name: threshold
        data_type: double
        description: Only wars with a toll strictly over it are used.
      - name: n
        data_type: integer
        description: The number of those wars.
      - name: rate
        data_type: double
        description: Such wars a year.
      - name: rate_lower
        data_type: double
        description: The lower end of its exact 95% interval.
      - name: rate_upper
        data_type: double
        description: The upper end.
      - name: xi
        data_type: double
        description: The shape. Over 0 is a heavy tail, and from 1 an unbounded tail has no mean.
      - name: xi_lower
        data_type: double
        description: The lower end of its 95% profile-likelihood interval.
      - name: xi_upper
        data_type: double
        description: The upper end.
      - name: sigma
        data_type: double
        description: The scale, in deaths.
      - *is_complete
      - &no_fit_reason
        name: no_fit_reason
        data_type: varchar
        description: Why there is no result, if there is none.

  - name: war_gaps
    description: One row per catalogue, scale and gap between the wars of `war_arrivals`.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, place]}}
    columns:
      - *catalogue
      - *scale
      - name: start_year
        data_type: integer
        description: The year of the war that ends the gap.
      - name: place
        data_type: bigint
        description: 1 is the earliest gap.
      - name: gap
        data_type: integer
        description: Its length in years. It is 0 between wars of one year.
      - name: expected_gap
        data_type: double
        description: The exponential quantile at its rank, for the QQ plot.

  - name: gap_autocorrelations
    description: One row per catalogue, scale and lag, for the gaps of `war_gaps`.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, lag]}}
    columns:
      - *catalogue
      - *scale
      - name: lag
        data_type: bigint
        description: From 1 to 20, and at most a quarter of the number of gaps.
      - name: autocorrelation
        data_type: double
        description: Between gaps that far apart.
      - name: chance_bound
        data_type: double
        description: Independent gaps stay within plus or minus this about 95% of the time.

  - name: long_peace_tests
    description: >-
      One row per catalogue, scale, aspect and pattern: a likelihood-ratio test on the wars of
      `war_arrivals`.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, aspect, pattern]}}
    columns:
      - *catalogue
      - *scale
      - name: aspect
        data_type: varchar
        description: >-
          The rate of wars, or their size: the excess over the threshold.
      - name: pattern
        data_type: varchar
        description: A steady trend, or a change after `change_year`.
      - *first_year
      - *last_year
      - *threshold
      - name: change_year
        data_type: integer
        description: The last year before the change. Null for a trend.
      - name: n
        data_type: integer
        description: The number of those wars.
      - name: effect
        data_type: double
        description: >-
          A factor: the last year over the first, or after the change over before it. Under 1 is
          more peaceful.
      - name: effect_lower
        data_type: double
        description: The lower end of its 95% profile-likelihood interval.
      - name: effect_upper
        data_type: double
        description: The upper end.
      - name: statistic
        data_type: double
        description: The test's statistic.
      - name: p_value
        data_type: double
        description: The chance of so extreme a result if the null hypothesis were true.
      - name: is_rejected
        data_type: boolean
        description: Whether the p-value is at most 5%.
      - name: power
        data_type: double
        description: The chance that the test would detect a factor of one half.
      - name: significant_by
        data_type: integer
        description: >-
          For a fall in rate: the year by which it would be significant, if wars kept to their rate
          since the change. Null if the rate has not fallen, or it would take over 10,000 years.
      - *is_complete
      - *no_fit_reason

  - name: calm_spells
    description: >-
      One row per catalogue, scale and complete toll that a war has reached since `arrivals_since`:
      the calm since the last such war started.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, toll]}}
    columns:
      - *catalogue
      - *scale
      - name: toll
        data_type: double
        description: Wars with at least this mid toll count.
      - *first_year
      - *last_year
      - *n
      - name: last_war_year
        data_type: integer
        description: The year that the last of them started.
      - name: years_calm
        data_type: integer
        description: The years from then to `last_year`.
      - name: p_value
        data_type: double
        description: The chance of so long a calm at a constant rate.
      - name: years_needed
        data_type: integer
        description: How long the calm must last in all to be significant at 5%.
