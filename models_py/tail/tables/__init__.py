"""The whole tail analysis, from frames of wars and samples to typed tables. See `analysis`."""
