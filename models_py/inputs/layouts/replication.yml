# Radford et al.'s claims. Its sources are groups of claimants, and a range is two rows.
holds: claims
day_one: 2022-02-24
columns:
  date: days
  source: claim_source
  side: loss_country
  category: category
  count: loss_count
  period: time_frame
  bound: [minimum, maximum]
codes:
  bound: {"0, 0": point, "1, 0": min, "0, 1": max}
sources:
  UA Source: {side: Ukraine, mixed: true}
  RU Source: {side: Russia, mixed: true}
  US Source: {mixed: true}
  GB Source: {mixed: true}
  United Nations: {mixed: true}
  OSI: {mixed: true}
  Other: {mixed: true}
categories:
  Tanks: {parent: Tanks & Armored Combat Vehicles}
  Armored Vehicles: {parent: Tanks & Armored Combat Vehicles}
rules:
  # Its daily rows are the days that made the news.
  - {where: {period: daily}, other_days: unknown}
published:
  name: replication-data-pnas.csv
  url: https://raw.githubusercontent.com/benradford/estimating-conflict-losses/7664712b8175a73c049540b15a164f2ad7dd06e7/data/replication-data-pnas.csv
  sha256: 21adb806dcc553832d813831028974c6967785ec1322bd0a78c68272a774bb34
  credit: >-
    Radford, Dai, Stoehr, Schein, Fernandez and Sajid (2023). MIT, © 2023 Benjamin Radford
