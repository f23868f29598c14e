"""Writes `report.html` from the public tables alone. Python decides all that the page says."""
