# The native layout for wars.
holds: wars
columns:
  name: name
  start_year: start_year
  low: low
  mid: mid
  high: high
  end_year: end_year
  population: population
  part_of: part_of
one_of: [low, mid, high]
optional: [end_year, population, part_of]
