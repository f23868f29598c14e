"""Default builds of simulated conflicts of many shapes, and the cost of a gradient in each."""

import sys
import timeit
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from typing import Any

import jax
import numpy as np
import pandas as pd
from jax.flatten_util import ravel_pytree
from numpyro.infer import init_to_uniform
from numpyro.infer.util import initialize_model

from benchmarks.builds import simulated_study, timed_build
from models_py.losses.design import Design
from models_py.losses.paper.density import paper_target
from models_py.sampling.hmc import Kernel
from models_py.sampling.target import Target
from models_py.simulation.conflict import Shape
from tests.support.plain_model import PlainData, plain_model
from tests.support.projects import query

SEED = 101
USUAL = Shape(days=365, categories=4, totals=50, daily=3, rate=20)
SHAPES = {
    "tiny": Shape(days=7, sides=1, categories=1, sources=2, totals=2, daily=1),
    "sparse": Shape(days=500, categories=4, sources=3, totals=1, daily=0),
    "dense": Shape(days=240, sources=4, totals=240, daily=240, rate=200),
    "long": Shape(days=2500, sources=4, totals=30, daily=5),
    "many series": Shape(days=150, sides=3, categories=20, sources=3, totals=6, daily=1),
    "usual": USUAL,
    "usual, 10x days": replace(USUAL, days=10 * USUAL.days),
    "usual, 10x claims": replace(
        USUAL, totals=5 * USUAL.totals, daily=5 * USUAL.daily, sources=2 * USUAL.sources
    ),
}
STEPS = 200


def microseconds(steps: Callable[[], Any]) -> float:
    return (
        min(timeit.repeat(lambda: jax.block_until_ready(steps()), number=1, repeat=6)) / STEPS * 1e6
    )


def gradient_microseconds(target: Target) -> float:
    kernel, start = Kernel(target), target.starting_position()
    return microseconds(
        lambda: kernel.leapfrog(kernel.data, start, start, np.full_like(start, 1e-9), STEPS - 1)
    )


def plain_gradient(design: Design) -> float:
    model = initialize_model(
        jax.random.key(0),
        plain_model,
        init_strategy=init_to_uniform(radius=0.2),
        model_args=(PlainData.of(design),),
    )
    start, unflatten = ravel_pytree(model.param_info.z)
    gradient = jax.grad(lambda at: model.potential_fn(unflatten(at)))
    descend = jax.jit(
        lambda x: jax.lax.fori_loop(0, STEPS, lambda _, at: at - 1e-30 * gradient(at), x)
    )
    return microseconds(lambda: descend(start))


def measure(shape: Shape) -> dict[str, float]:
    with simulated_study(shape, SEED) as (folder, _):
        cost = timed_build(folder, model="paper")
        claims, [fit] = (
            query(folder, "from claims where is_used"),
            query(folder, "from fit_diagnostics").itertuples(),
        )
        [conflict] = query(folder, "from conflict").itertuples()
    design = Design.from_claims(claims, start=conflict.start_date, end=conflict.end_date)
    return {
        "days": shape.days,
        "series": len(design.series),
        "claims": len(claims),
        "s to converge": fit.seconds,
        "build s": cost.seconds,
        "build GB": cost.gigabytes,
        "our µs": gradient_microseconds(paper_target(design)),
        "plain µs": plain_gradient(design),
    }


def main(names: list[str]) -> None:
    rows = {}
    for name in names or SHAPES:
        # In a fresh process, since a build inherits its parent's peak memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            rows[name] = pool.submit(measure, SHAPES[name]).result()
        print(f"{name}:", ", ".join(f"{k} {v:.4g}" for k, v in rows[name].items()), flush=True)
    table = pd.DataFrame(rows).T
    print(table.assign(ratio=table["plain µs"] / table["our µs"]).round(2).to_string())
    if "usual" in rows:
        print("\nAs multiples of the usual shape:")
        print((table.filter(like="10x", axis=0) / table.loc["usual"]).round(1).to_string())


if __name__ == "__main__":
    main(sys.argv[1:])
