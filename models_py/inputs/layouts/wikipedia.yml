# Wikipedia's list of wars by death toll. A toll is one figure, a floor or a range, and may be
# followed by footnote marks and a remark in parentheses. A name is not a key.
holds: wars
columns:
  name: Event
  start_year: Timepoint start
  end_year: Timepoint end
  mid: Quantity outcome 1
  part_of: Comment
optional: [part_of]
patterns:
  mid: '^([^\[(]*)'
  part_of: 'Part of (?:the )?([^,.;]+)'
published:
  name: wikipedia-wars.csv
  url: https://raw.githubusercontent.com/gjusticea/wiki-scrape/4829f0ea1ceef41e532c3356483b67ccb1b1f392/output/list%20of%20wars%20by%20death%20toll.csv
  sha256: f1b615c4757bf64bfc9f61891f2aa787439e119639514179f618d9d7dacd36de
  credit: >-
    Wikipedia, "List of wars by death toll", 2023-01-20, scraped by gjusticea. CC BY-SA
