models:
  - name: tail_histogram
    description: >-
      One row per catalogue, scale and bin of mid tolls that holds a war. There are four bins to a
      power of ten.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, toll_from]}}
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
      - name: toll_from
        data_type: double
        description: The lowest toll in the bin.
      - name: toll_to
        data_type: double
        description: The toll at which the next bin starts.
      - name: wars
        data_type: bigint
        description: The number of wars in it.

  - name: tail_ranks
    description: >-
      One row per catalogue, scale and war, from the largest down: the exponential QQ, Zipf, mean
      excess, Hill and Pickands plots.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, rank]}}
    columns:
      - *catalogue
      - *scale
      - name: rank
        data_type: bigint
        description: 1 is the largest war.
      - &war_id
        name: war_id
        data_type: varchar
        description: The war, in `wars`.
      - &name
        name: name
        data_type: varchar
        description: Its name.
      - &toll
        name: toll
        data_type: double
        description: Its mid toll on this scale.
      - name: exponential_quantile
        data_type: double
        description: The standard exponential quantile at this rank, for the QQ plot.
      - name: survival
        data_type: double
        description: The share of wars that are at least this large, for the Zipf plot.
      - name: mean_excess
        data_type: double
        description: >-
          By how much larger wars pass this toll on average. It has no interval, since a heavy tail
          has no variance.
      - name: hill
        data_type: double
        description: Hill's estimate of xi, from the wars of higher rank.
      - name: hill_lower
        data_type: double
        description: The lower end of its asymptotic 95% interval.
      - name: hill_upper
        data_type: double
        description: The upper end.
      - name: pickands
        data_type: double
        description: >-
          Pickands' estimate of xi, from this rank, twice it and four times it. Null where those
          tie.
      - name: pickands_lower
        data_type: double
        description: The lower end of its asymptotic 95% interval.
      - name: pickands_upper
        data_type: double
        description: The upper end.

  - name: tail_sequence
    description: >-
      One row per catalogue, scale and war, in order of time: the maximum-to-sum and record plots.
    data_tests:
      - unique_together: {arguments: {columns: [catalogue, scale, place]}}
    columns:
      - *catalogue
      - *scale
      - name: place
        data_type: bigint
        description: 1 is the earliest war. Wars of one year are in an arbitrary but fixed order.
      - *war_id
      - *name
      - name: start_year
        data_type: integer
        description: The year that it started.
      - *toll
      - name: max_to_sum_1
        data_type: double
        description: >-
          The largest toll so far over their sum, each to the power 1. It tends to 0 if that moment
          is finite.
      - name: max_to_sum_2
        data_type: double
        description: The largest toll so far over their sum, each to the power 2.
      - name: max_to_sum_3
        data_type: double
        description: The largest toll so far over their sum, each to the power 3.
      - name: max_to_sum_4
        data_type: double
        description: The largest toll so far over their sum, each to the power 4.
      - name: is_record
        data_type: boolean
        description: Whether it is larger than every earlier war.
      - name: records
        data_type: bigint
        description: The number of records so far.
      - name: expected_records
        data_type: double
        description: The number expected of independent wars from one distribution.
      - name: expected_records_lower
        data_type: double
        description: The lower end of its approximate 95% range.
      - name: expected_records_upper
        data_type: double
        description: The upper end.
