"""Estimates when the losses happened, before any sampling. The fit holds this *profile* fixed.

A *step* is a count of new losses in a span. A *track* is a stream's steps of one kind, and has one
bias. `steps` makes both, `jumps` screens them for outliers, and `estimate` rakes them into days.
"""
