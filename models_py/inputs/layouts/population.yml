# The native layout for world population.
holds: population
columns:
  year: year
  population: population
