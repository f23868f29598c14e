# UCDP's battle-related deaths: a row for each conflict, or dyad, and year. All the rows of a
# conflict are one war, named after the sides in its first row.
holds: wars
columns:
  war_key: conflict_id
  name: [side_a, side_b]
  start_year: year
  end_year: year
  low: bd_low
  mid: bd_best
  high: bd_high
