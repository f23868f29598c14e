"""The Python side of Conflict Ledger: reading files, the statistics, and publishing."""
