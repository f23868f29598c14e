# Correlates of War, non-state wars. Rows with one WarNum are one war. -8 means "does not apply",
# and -9 "unknown".
holds: wars
columns:
  war_key: WarNum
  name: WarName
  start_year: StartYear
  end_year: EndYear
  mid: TotalCombatDeaths
codes:
  start_year: {-8: "", -9: ""}
  end_year: {-7: ongoing, -8: "", -9: unknown}
  mid: {-8: "", -9: unknown}
