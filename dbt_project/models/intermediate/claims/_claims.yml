models:
  - name: int_claim_labels
    description: One row per source, venue, side or category as a row spells it.
  - name: int_labels
    description: >-
      One row per source, venue, side or category, with its spellings and links. A source's `parent`
      is its group. `chosen_by` has the names in `only_categories` that bring a category into the fit.
    data_tests:
      - unique_together: {arguments: {columns: [kind, label]}}
  - name: int_rules
    description: One row per rule of a layout, rule of the study and entry of `copies`, in order.
  - name: int_claim_rows
    description: One row per readable record of claims, typed and labelled. A range is still one row.
  - name: int_ruled_claims
    description: One row per claim, after the rules, with what is known of its source.
  - name: int_series
    description: One row per series in a family with claims, with its key, labels, parent and family.
    data_tests:
      - unique_together: {arguments: {columns: [series_id]}}
  - name: int_revisions
    description: One row per claim that a newer edition of its feed, or a later report, replaces.
    data_tests:
      - unique_together: {arguments: {columns: [claim_id]}}
  - name: int_event_revisions
    description: One row per claim that a later row with the same `event_id` replaces.
    data_tests:
      - unique_together: {arguments: {columns: [claim_id]}}
  - name: int_placed_claims
    description: One row per claim, with the reason if it is ruled out, outside the conflict or revised.
    config: {materialized: view}
  - name: int_repeats
    description: One row per claim that could be a repeat, with the equal claim that is kept, or itself.
  - name: int_event_coverage
    description: One row per file of events, with the days within which a day without one is a zero.
  - name: int_screened_claims
    description: One row per claim, with the reason if it is outside the conflict or a repeat.
  - name: int_claim_doubts
    description: One row per claim and way in which it sits badly with its source's other claims.
  - name: int_label_doubts
    description: One row per label that is close to another, or source that tracks another.
  - name: int_conflict
    description: One row with the conflict's first and last days, or none if there are no claims.
  - name: int_claims
    description: One row per claim, with the reason if it is set aside.
  - name: int_claim_flags
    description: One row per doubt about a row of claims, or about a label in the settings.
    config: {materialized: view}
  - name: int_category_parents
    description: One row per category that is declared or claimed, with its parent if it has one.
    config: {materialized: view}
  - name: int_rule_errors
    description: One row per case in which the rules would give a wrong sum or an unclear share.
