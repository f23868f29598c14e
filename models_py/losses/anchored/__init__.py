"""The default loss model. `model` runs its three stages, and `docs/losses.md` gives its equations.

1. `screening` and `profile` find outliers, and estimate when the losses happened.
2. `density` is the posterior of the level, a slow correction to the profile, and the biases.
3. `daily_draws` and `prediction` turn its draws into daily losses and predicted claims.
"""
