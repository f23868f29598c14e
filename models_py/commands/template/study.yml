# To use your own data:
# 1. Replace the made-up rows of claims.csv. `side` is who suffered the loss. For the tail of wars,
#    add a wars.csv with the columns name, start_year, low, mid and high. Either file alone is enough.
# 2. Set `start` to the day on which the losses began.
# 3. Delete the `simulated` line, which marks every result as made up.

simulated: true
start: 2020-03-01

# Other spellings of a source, and sources that speak as one:
# sources:
#   Northern Ministry: {aliases: [MoD], group: Northern government}
