"""The loss model of Radford et al. (2023). `density` is its equations, and `model` runs it."""
