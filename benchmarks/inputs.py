"""Times the quick check on 50,000 and 500,000 simulated claims: `python -m benchmarks.inputs`."""

from benchmarks.builds import Cost, simulated_study, timed_build
from models_py.simulation.conflict import Shape

SIDES, CATEGORIES, TOTALS, DAILY = 2, 10, 400, 100


def check_cost(claims: int) -> Cost:
    sources = claims // (SIDES * CATEGORIES * (TOTALS + DAILY))
    shape = Shape(1500, SIDES, CATEGORIES, sources, TOTALS, DAILY)
    with simulated_study(shape, seed=1) as (folder, _):
        return timed_build(folder, "--selector", "check")


def main() -> None:
    sizes = (50_000, 500_000)
    small, large = costs = [check_cost(size) for size in sizes]
    for size, cost in zip(sizes, costs, strict=True):
        print(f"{size:>7,} rows: {cost.seconds:.0f} s, {cost.gigabytes:.2f} GB")
    time, memory = large.seconds / small.seconds, large.gigabytes / small.gigabytes
    rows = sizes[1] / sizes[0]
    print(f"{rows:.0f} times the rows: {time:.1f} times the time, {memory:.1f} times the memory")
    if max(time, memory) > rows:
        raise SystemExit("The cost grows faster than the rows.")


if __name__ == "__main__":
    main()
