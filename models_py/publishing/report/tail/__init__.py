"""The sections on the tail of wars."""
