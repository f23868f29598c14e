# Deaths and injuries in Gaza as its authorities report them. No other claimant checks them.
files:
  - layout: gaza
start: 2023-10-07
