"""The `conflict-ledger` command: what a user does before and after `dbt build`."""
