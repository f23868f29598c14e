# The Economist's list of estimates of soldiers killed and wounded. A row holds a low, a high, a
# point or several. A warring party's claim, which its chart leaves out, is a claim like any other.
holds: claims
date_order: day_first
columns: {date: date, source: source, side: country, category: type, url: source_url}
wide:
  estimate: {bound: point}
  estimate_low: {bound: min}
  estimate_high: {bound: max}
codes:
  category: {deaths: Military Deaths, casualties: Military Casualties}
sides: {Russia: {}, Ukraine: {}}
sources:
  Ukraine General Staff: {aliases: Armed Forces of Ukraine, group: UA Source, side: Ukraine}
  Office of the President of Ukraine: {group: UA Source, side: Ukraine}
  Ukrainian estimate: {group: UA Source, side: Ukraine}
  Russian Ministry of Defense: {group: RU Source, side: Russia}
  UK Ministry of Defence: {aliases: UK MoD, group: GB Source}
  UK Foreign ministry: {group: GB Source}
  CIA: {group: US Source}
  Pentagon leak: {group: US Source}
  US DoD: {aliases: US Sec of Def, group: US Source}
  US intelligence services: {group: US Source}
  US officials: {group: US Source}
  CSIS: {aliases: The Centre for Strategic and International Studies}
  Mediazona; Meduza: {aliases: Mediazona; Meduza (cumulative)}
  Dutch Military Intelligence and Security Service (MIVD):
    aliases:
      - Dutch Military Intelligence and Security Service (MIVD; note, timing clarified via email)
rules:
  # UAlosses counts named dead. Its high figures add the missing.
  - {where: {source: UAlosses, bound: [point, min]}, verified: true}
  # The General Staff gave this figure on 6 February.
  - {where: {source: Ukraine General Staff, date: 2024-01-16, count: 390580}, date: 2024-02-06}
published:
  name: economist-estimates.csv
  url: https://raw.githubusercontent.com/TheEconomist/the-economist-ukraine-war-dead-and-wounded-estimates/978a24b4abdcca2ca6e89e2158dc5c281ea760ca/source-data/deaths-and-casualties-data/Soldier%20deaths_casualties%20in%20Ukraine%20-%20estimates.csv
  sha256: 614676065b5ac9d08dfcbc63282227037954adad74a558a1c0fdef61d4f263b4
  credit: >-
    The Economist. CC BY 4.0
