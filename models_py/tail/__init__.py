"""The tail risk of wars. Start at `pareto.fit_pareto`; `tables` runs the whole analysis."""
