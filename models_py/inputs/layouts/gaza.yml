# Tech for Palestine's daily reports from Gaza. The `ext_` fields are the publisher's
# extrapolations, not claims. A row that covers 0 hours fills a day without a report.
holds: claims
columns: {date: report_date, source: report_source, hours: report_period}
constants: {side: Gaza, period: cumulative}
wide:
  killed_cum: Deaths
  injured_cum: Injuries
  killed: {category: Deaths, period: daily}
  injured: {category: Injuries, period: daily}
sources:
  Gaza authorities: {side: Gaza}
  Gaza Ministry of Health: {aliases: mohtel, group: Gaza authorities}
  Gaza Government Media Office: {aliases: gmotel, group: Gaza authorities}
rules:
  - {where: {source: missing}, set_aside: The publisher names no source for this day.}
published:
  name: gaza-casualties-daily.json
  url: https://raw.githubusercontent.com/TechForPalestine/palestine-datasets/9ea6456f4437dac6f04e22eaab85b0ec88601179/casualties_daily.json
  sha256: d17cab2c0f0b7e08c7cd77c8035847050a52ed2442e80f311530281d988b3759
  credit: >-
    Tech for Palestine. Public domain
