models:
  - name: int_claims_to_check
    description: One row per row of claims, with what the `claims` suite compares it with.
    config: {materialized: view}
  - name: int_wars_to_check
    description: One row per war, with what the `wars` suite compares it with.
    config: {materialized: view}
  - name: int_expectation_results
    description: One row per expectation that was run, with the rows that failed it.
  - name: int_undeclared_events
    description: One row per file, or source and series in a file, that looks like a list of events.
  - name: int_scattered_series
    description: One row per series with counts for scattered days only, and no word on the others.
  - name: int_restart_gaps
    description: One row per restarted total with a long gap before it, and no word on those days.
  - name: int_row_errors
    description: One row per fault in the files or rules, whether unreadable or failing a check.
  - name: int_claims_to_compare
    description: One row per used claim, if no row has a fault and the model is the anchored one.
    config: {materialized: view}
  - name: int_jump_verdicts
    description: One row per claim with a jump in losses that nothing confirms.
  - name: int_jumps
    description: The same, with where each was read and what it reports.
  - name: int_input_errors
    description: One row per fault that stops the build.
  - name: int_gate
    description: One row. It fails if the study has a fault, and all that is fitted or published joins it.
  - name: int_used_rows
    description: One row per input row that reaches a fit.
    config: {materialized: view}
  - name: int_flags
    description: One row per doubt about a row, a file or a setting that does not stop the build.
