# Brecke's Conflict Catalog. Most conflicts have no toll, and none has a range.
holds: wars
columns: {name: Name, start_year: StartYear, end_year: EndYear, mid: TotalFatalities}
published:
  name: brecke-conflict-catalog.xlsx
  url: https://raw.githubusercontent.com/emileDesmaili/enso-famine-paper/5a0ac633b3ac79cf9a3d094be5dcfc25996a936e/data/Conflict-Catalog-18-vars.xlsx
  sha256: 8e685bbf9c67b38e5ba1474cc2a836e6eb9bff98bc223beca681363523a14ea8
  credit: >-
    Peter Brecke, Conflict Catalog. No licence is stated
