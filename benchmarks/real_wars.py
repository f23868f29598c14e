"""The default model against real daily deaths, from the files in `CONFLICT_LEDGER_DATA`."""

import argparse
from pathlib import Path

from tests.support.real_wars import run, summarize

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sets", nargs="+", default=["tuning", "held out"])
    parser.add_argument("--scheduler", help="the address of a Dask scheduler")
    parser.add_argument("--store", type=Path, default=Path("target/real-wars"))
    given = parser.parse_args()
    table = run(given.sets, given.store, given.scheduler)
    table.to_csv(given.store / "studies.csv", index=False)
    for by in (["sources", "form"], ["sources", "set"]):
        print(table.groupby(by).apply(summarize).round(3).to_string())
    print(summarize(table).round(3).head(4).to_string())
