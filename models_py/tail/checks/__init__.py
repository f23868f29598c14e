"""Tests of what the tail analysis assumes: the Pareto form, and a history that does not change."""
