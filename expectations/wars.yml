# Checks on `int_wars_to_check`. `meta.column` names the column to show, if not the one checked.

- type: expect_column_values_to_not_be_null
  description: A war needs a name.
  kwargs: {column: name}
  meta:
    name: name_is_given
    remedy: Fill it in, or delete the row.

- type: expect_column_values_to_not_be_null
  description: A war needs a start year.
  kwargs: {column: start_year}
  meta:
    name: start_year_is_given
    remedy: Fill it in, or delete the row.

- type: expect_column_pair_values_a_to_be_greater_than_b
  description: A war cannot start in the future.
  kwargs: {column_A: this_year, column_B: start_year, or_equal: true, ignore_row_if: either_value_is_missing}
  meta:
    name: start_year_is_not_in_the_future
    column: start_year
    remedy: Check the year.

- type: expect_column_values_to_be_between
  description: A toll cannot be negative.
  kwargs: {column: low, min_value: 0}
  meta:
    name: toll_is_not_negative
    remedy: Leave an unknown toll blank.

- type: expect_column_pair_values_a_to_be_greater_than_b
  description: The low toll cannot be above the mid or high toll.
  kwargs: {column_A: mid, column_B: low, or_equal: true, ignore_row_if: either_value_is_missing}
  meta:
    name: low_is_not_above_mid
    column: low
    remedy: Swap or correct them.

- type: expect_column_pair_values_a_to_be_greater_than_b
  description: The high toll cannot be under the mid or low toll.
  kwargs: {column_A: high, column_B: mid, or_equal: true, ignore_row_if: either_value_is_missing}
  meta:
    name: mid_is_not_above_high
    column: high
    remedy: Swap or correct them.

- type: expect_column_values_to_be_between
  description: The world's population is from one million to 20 billion.
  kwargs: {column: population, min_value: 1000000, max_value: 20000000000}
  meta:
    name: population_is_the_worlds
    remedy: Give it in people, not in thousands or millions.

- type: expect_column_values_to_be_between
  description: A war's population must be within a factor of three of the world's at the time.
  kwargs: {column: times_usual_population, min_value: 0.333, max_value: 3}
  meta:
    name: population_suits_the_year
    column: population
    remedy: Give the world's, not a country's, or add nearer years to the population table.

- type: expect_column_values_to_be_between
  description: A war must start within 25 years of the population table.
  kwargs: {column: years_past_table, max_value: 25}
  meta:
    name: population_table_reaches_the_war
    column: start_year
    remedy: Check the year, extend the table, or give the war a `population`.

- type: expect_column_pair_values_a_to_be_greater_than_b
  description: A war's toll, raw and rescaled, must be under the upper bound.
  kwargs: {column_A: upper_bound, column_B: largest_toll, or_equal: false, ignore_row_if: either_value_is_missing}
  meta:
    name: toll_is_under_the_upper_bound
    column: name
    remedy: Check its toll and population, or raise `upper_bound`.
