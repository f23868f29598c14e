"""Estimates a conflict's losses and its sources' biases. Start at `fit.fit_losses`."""
