models:
  - name: claim_changes
    description: >-
      One row per used claim that was added, revised or removed since the last published build whose
      claims or settings differed. It is empty after a first build.
    columns:
      - name: change
        description: "`added`, `revised` or `removed`: what happened to it among the used claims."
      - name: date
        description: The day that the count runs to.
      - name: start_date
        description: The first day of a count over a span.
      - name: period
        description: "`cumulative`, `daily`, `event` or `backdated`."
      - name: event_id
        description: The source's id for the event, if it gives one.
      - name: source
        description: Who made the claim.
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: bound
        description: "`point`, `min` or `max`. Null if it was removed, as are the next three."
      - name: count
        description: The figure now.
      - name: is_verified
        description: Whether it is a verified count now.
      - name: source_kind
        description: Its source's kind now.
      - name: previous_bound
        description: Its bound before. Null if it was added, as are the next three.
      - name: previous_count
        description: The figure before.
      - name: previous_is_verified
        description: Whether it was a verified count before.
      - name: previous_source_kind
        description: Its source's kind before.
      - name: claim_id
        description: The claim in `claims`. Null if no file holds it any more.
      - name: file
        description: The file that holds it.
      - name: row_number
        description: Its row in that file.
      - name: set_aside_as
        description: The flag that keeps a removed claim out of the fit, if a file still holds it.

  - name: loss_changes
    description: >-
      One row per side and category: how its total moved since the last published build whose claims
      or settings differed. It is empty after a first build. A series that only one of the two
      builds has gets nulls for the other, and for the changes.
    data_tests:
      - unique_together: {arguments: {columns: [side, category]}}
    columns:
      - name: side
        description: Who suffered the loss.
      - name: category
        description: What was lost.
      - name: previous_date
        description: The day that the earlier total ran to.
      - name: date
        description: The day that the total runs to now.
      - name: previous_median
        description: The earlier median total.
      - name: median
        description: The median total now.
      - name: change
        description: The median now less the earlier one. It is the sum of the next two.
      - name: change_from_new_days
        description: The part due to days after `shared_date`. Negative if the estimates now end earlier.
      - name: change_from_revision
        description: The part due to a new view of the total on `shared_date`.
      - name: monte_carlo_error
        description: The change that the two fits' random draws alone stay under 95% of the time.
      - name: is_within_monte_carlo_error
        description: True if `change` is no larger than that. Report it as no change.
      - name: revision_is_within_monte_carlo_error
        description: The same for `change_from_revision`. If true, the past was not revised.
      - name: changed_claims
        description: Its rows in `claim_changes`. Claims on other series can move it too.
      - name: changed_settings
        description: The names of the settings that differ between the two builds, if any.
      - name: previous_lower
        description: The lower end of the earlier 95% interval.
      - name: previous_upper
        description: The upper end of the earlier 95% interval.
      - name: lower
        description: The lower end of the 95% interval now.
      - name: upper
        description: The upper end of the 95% interval now.
      - name: shared_date
        description: The last day that both builds estimate. It is usually `previous_date`.
      - name: previous_shared_median
        description: The earlier build's median total on that day.
      - name: shared_median
        description: This build's median total on that day.
      - name: previous_ess
        description: The earlier fit's least effective sample size.
      - name: previous_built_at
        description: When the earlier build finished, in UTC.
