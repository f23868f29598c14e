# Checks on `int_population`.

- type: expect_column_values_to_not_be_null
  description: A population needs a year.
  kwargs: {column: year}
  meta:
    name: year_is_given
    remedy: Fill it in, or delete the row.

- type: expect_column_values_to_be_unique
  description: A year can have one population.
  kwargs: {column: year}
  meta:
    name: year_is_unique
    remedy: Keep one row for it.

- type: expect_column_values_to_not_be_null
  description: A year needs a population.
  kwargs: {column: population}
  meta:
    name: population_is_given
    remedy: Fill it in, or delete the row.

- type: expect_column_values_to_be_between
  description: The world's population is from one million to 20 billion.
  kwargs: {column: population, min_value: 1000000, max_value: 20000000000}
  meta:
    name: population_is_the_worlds
    remedy: Give it in people, not in thousands or millions.
