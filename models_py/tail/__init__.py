"""The tail risk of wars. Start at `pareto.fit_pareto` and `shadow.shadow_moments`."""
