# Tech for Palestine's reports from Lebanon. The reported totals start again in March 2026, with
# a first report of 96 hours on the 5th. `killed_cum` is the publisher's sum of both phases.
holds: claims
columns: {date: report_date, source: report_source, hours: report_period}
constants: {side: Lebanon, period: cumulative}
wide:
  killed_cum_reported: Deaths
  injured_cum_reported: Injuries
  killed: {category: Deaths, period: daily}
  injured: {category: Injuries, period: daily}
sources:
  Lebanon Ministry of Public Health: {aliases: moph_lb, side: Lebanon}
  # The publisher joins the two into one running total.
  UN OCHA: {aliases: ocha, follows: Lebanon Ministry of Public Health}
rules:
  - {restart: 2026-03-02}
published:
  name: lebanon-casualties-daily.json
  url: https://raw.githubusercontent.com/TechForPalestine/palestine-datasets/9ea6456f4437dac6f04e22eaab85b0ec88601179/lebanon_casualties_daily.json
  sha256: a85a8c478e0558ce47250dabf17c1bb09333f8e870164c1128152c39560a231e
  credit: >-
    Tech for Palestine. Public domain
