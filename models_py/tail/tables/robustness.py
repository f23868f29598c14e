"""Rows that show how far ξ moves when the catalogue is changed."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from models_py.tail import resampling
from models_py.tail.pareto import NoFitError
from models_py.tail.tables.sample import Row, Sample

BINS = 60
SCHEMES = {
    "bootstrap": lambda fit, _: resampling.bootstrap(fit),
    "drop_up_to_a_tenth": lambda fit, _: resampling.dropping(fit, 1, len(fit.excesses) // 10),
    "drop_a_third": lambda fit, _: resampling.dropping(fit, *[len(fit.excesses) // 3] * 2),
    "uniform_tolls": lambda fit, wars: resampling.uniform_tolls(fit, wars.low, wars.high),
}


def resampled_rows(sample: Sample, resamples: int) -> Iterator[Row]:
    """Each has a `histogram`: the rows of its bins."""
    for scheme in SCHEMES:
        yield sample.row(partial(_resample, sample, scheme, resamples), scheme=scheme)


def variant_row(sample: Sample) -> Row:
    return sample.row(sample.describe_fit, scheme=sample.request["variant"])


def _resample(sample: Sample, name: str, resamples: int) -> Row:
    scheme = SCHEMES[name](sample.fit, sample.wars)
    if name == "uniform_tolls" and (sample.wars.low == sample.wars.high).all():
        raise NoFitError("No war has a range of tolls.")
    samples = resampling.affordable(resamples, scheme.width)
    every = resampling.refit(sample.fit, scheme, samples, sample.seed)
    xi = every[~np.isnan(every)]
    row = {"samples": samples, "samples_without_fit": samples - len(xi)}
    if len(xi) <= samples / 2:
        return row | {"no_fit_reason": "Most samples have too few wars, or no maximum."}
    counts, edges = np.histogram(xi, BINS, (xi.min() - 1e-6, xi.max() + 1e-6))
    return row | {
        "xi": xi.mean(),
        "xi_lower": np.quantile(xi, 0.025),
        "xi_upper": np.quantile(xi, 0.975),
        "xi_sd": xi.std(),
        "share_at_most_1": np.mean(xi <= 1),
        "histogram": [
            {"xi_from": left, "xi_to": right, "samples": count}
            for left, right, count in zip(edges, edges[1:], counts, strict=False)
        ],
    }
