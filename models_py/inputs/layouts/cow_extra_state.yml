# Correlates of War, extra-state wars. Rows with one WarNum are one war. -8 means "does not apply",
# and -9 "unknown".
holds: wars
columns:
  war_key: WarNum
  name: WarName
  start_year: StartYear1
  end_year: [EndYear1, EndYear2]
  mid: [BatDeath, NonStateDeaths]
codes:
  start_year: {-8: "", -9: ""}
  end_year: {-7: ongoing, -8: "", -9: unknown}
  mid: {-8: "", -9: unknown}
