"""The sections on one conflict's losses."""
