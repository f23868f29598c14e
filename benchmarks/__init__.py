"""Measurements of speed, memory and calibration. `docs/performance.md` gives the commands."""
