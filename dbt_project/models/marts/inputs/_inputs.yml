models:
  - name: claims
    description: One row per claim. A range is two claims, a minimum and a maximum.
    data_tests:
      - unique_together: {arguments: {columns: [claim_id]}}
    columns:
      - name: claim_id
        description: The file's number, the row's number, a wide table's column, and the bound.
      - name: date
        description: The day that the count runs to.
      - name: start_date
        description: The first day of the count, if it covers a span.
      - name: period
        description: >-
          Cumulative (since the conflict began) or daily, unless `start_date` is given; event (one
          incident); or backdated (added to the source's count on `date`, and lost earlier).
        data_tests:
          - accepted_values: {arguments: {values: [cumulative, daily, event, backdated]}}
      - name: event_id
        description: The source's id for an event or a backdated figure, if it gives one.
      - name: covers_from
        description: >-
          From this day to `covers_to`, a day without a row from this source is a zero. Both are null
          if such days are unknown.
      - name: covers_to
        description: The last of those days.
      - name: source
        description: Who made the claim.
        data_tests:
          - relationships: {arguments: {to: ref('sources'), field: source}}
      - name: source_group
        description: The group that shares its biases. An ungrouped source is its own group.
      - name: source_kind
        description: Party, third_party or verified. It is third_party if nothing says otherwise.
      - name: source_side
        description: The side that a party belongs to, if known.
      - name: source_is_mixed
        description: True if the source's name covers several claimants.
      - name: voice
        description: The group of the source that it follows in the end, or else its own group.
      - name: venue
        description: Who carried the claim, if known.
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
        data_tests:
          - relationships: {arguments: {to: ref('categories'), field: category}}
      - name: count
        description: The losses claimed.
      - name: bound
        description: Whether the count is a point, a min or a max.
      - name: is_range
        description: True on the min and the max of one row's range, if both are used.
      - name: reported_on
        description: When it was said, if known.
      - name: url
        description: Where it was found, if known.
      - name: is_verified
        description: True if it counts losses that were each confirmed, by a photograph or a name.
      - name: least_seen
        description: The least share of losses that a verified claim counts, if a rule states it.
      - name: most_seen
        description: The most, likewise.
      - name: is_spike
        description: True if it lies far off its source's figures before and after it.
      - name: is_confirmed
        description: True if a rule vouches for it with `confirmed`.
      - name: is_used
        description: Whether it reaches the fit. If not, `input_flags` says why.
      - name: set_aside_as
        description: The flag that keeps it out of the fit, if any.
      - name: file
        description: The file that it comes from.
      - name: row_number
        description: Its row in that file, as a spreadsheet numbers it.

  - name: sources
    description: One row per source of claims.
    data_tests:
      - unique_together: {arguments: {columns: [source]}}
    columns:
      - name: source
        description: Its name.
      - name: source_group
        description: The group that shares its biases.
      - name: kind
        description: Party, third_party or verified. Several are listed if its claims differ.
      - name: side
        description: The side that a party belongs to, if known.
      - name: follows
        description: The source whose figures it follows, if any.
      - name: voice
        description: The group of the source that it follows in the end, or else its own group.
      - name: claims
        description: Its number of claims.

  - name: venues
    description: One row per venue that carried a claim.
    columns:
      - name: venue
        description: Its name.
      - name: claims
        description: The number of claims that it carried.

  - name: categories
    description: One row per category of loss that has claims, or is above one that has.
    data_tests:
      - unique_together: {arguments: {columns: [category]}}
    columns:
      - name: category
        description: Its name.
      - name: parent
        description: The category that it is part of, if any.
      - name: claims
        description: Its number of claims.

  - name: conflict
    description: One row, with the days that the estimates cover. Empty if the study has no claims.
    columns:
      - name: start_date
        description: The first day of losses.
      - name: end_date
        description: The last day that is estimated.
      - name: start_is_assumed
        description: True if the start is just the first day claimed.
      - name: end_is_assumed
        description: True if the end is just the last day claimed.

  - name: catalogues
    description: One row per catalogue of wars.
    columns:
      - name: catalogue
        description: Its name.
      - name: first_year
        description: The first start year that it covers.
      - name: last_year
        description: The last start year that it covers.
      - name: complete_above
        description: The raw toll above which it is taken to list every war.
      - name: first_year_is_assumed
        description: True if that is just the start of its first war.
      - name: last_year_is_assumed
        description: True if that is just the start of its last war.
      - name: complete_above_is_assumed
        description: True if that is just its smallest mid toll.
      - name: raw_threshold
        description: Raw tolls over it are fitted.
      - name: rescaled_threshold
        description: Rescaled and dual tolls over it are fitted.

  - name: wars
    description: One row per war in a catalogue.
    data_tests:
      - unique_together: {arguments: {columns: [war_id]}}
    columns:
      - name: war_id
        description: The file's number and the row's number.
      - name: catalogue
        description: The catalogue that lists it.
        data_tests:
          - relationships: {arguments: {to: ref('catalogues'), field: catalogue}}
      - name: name
        description: Its name, which need not be unique.
      - name: start_year
        description: The year that it started. Years BC are negative.
      - name: end_year
        description: The year that it ended, if it has and that is known.
      - name: part_of
        description: The larger war that it belongs to, if the catalogue says so.
      - name: raw_low
        description: The low toll in deaths.
      - name: raw_mid
        description: The mid toll in deaths.
      - name: raw_high
        description: The high toll in deaths.
      - name: rescaled_low
        description: The low toll at the reference population.
      - name: rescaled_mid
        description: The mid toll at the reference population.
      - name: rescaled_high
        description: The high toll at the reference population.
      - name: dual_low
        description: The low toll rescaled, then stretched to remove the upper bound.
      - name: dual_mid
        description: The mid toll rescaled, then stretched to remove the upper bound.
      - name: dual_high
        description: The high toll rescaled, then stretched to remove the upper bound.
      - name: is_floor
        description: True if the catalogue says "at least".
      - name: population
        description: The world population used to rescale it.
      - name: population_source
        description: Where that population comes from.
      - name: is_used
        description: Whether it reaches the fit. If not, `input_flags` says why.
      - name: file
        description: The file that it comes from.
      - name: row_number
        description: Its row in that file, as a spreadsheet numbers it.

  - name: input_flags
    description: One row per input row and doubt about it.
    columns:
      - name: file
        description: The file that it comes from.
      - name: row_number
        description: Its row in that file. Null for a whole file or a setting.
      - name: claim_id
        description: The claim that is in doubt, since one row can hold several.
      - name: flag
        description: The kind of doubt.
      - name: is_set_aside
        description: True if this doubt keeps the row, or that one of its claims, out of the fit.
      - name: detail
        description: The doubt in words.

  - name: input_files
    description: One row per file that was read.
    data_tests:
      - unique_together: {arguments: {columns: [file_id]}}
    columns:
      - name: file_id
        description: Its number, which starts each `claim_id` and `war_id`.
      - name: file
        description: Its name.
      - name: layout
        description: Its layout.
      - name: sha256
        description: Its checksum.
      - name: url
        description: Its address, if it is a published file.
      - name: credit
        description: Its authors and licence, if it is a published file or your own edition of one.
      - name: rows_read
        description: Its rows under the header, without the empty ones.
      - name: rows_used
        description: The rows of which something reaches a fit.
      - name: rows_set_aside
        description: The other rows. `input_flags` gives the reason for each.
      - name: rows_flagged
        description: The rows in `input_flags`, used or not.

  - name: quality_checks
    description: One row per expectation that was run on the inputs.
    data_tests:
      - unique_together: {arguments: {columns: [suite, expectation]}}
    columns:
      - name: suite
        description: Claims, wars or population.
      - name: expectation
        description: Its name.
      - name: description
        description: What it requires.
      - name: success
        description: Whether it passed. Only a build in which all pass is published.
      - name: observed
        description: The value that it found, or the number of failing rows.
      - name: rows_checked
        description: The number of rows that it ran on.
