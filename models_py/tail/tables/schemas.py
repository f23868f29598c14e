"""The columns and types of the tables that the tail analysis returns."""

import pyarrow as pa


def _schema(
    text: str = "", whole: str = "", real: str = "", flags: str = "", intervals: str = ""
) -> pa.Schema:
    """Each name in `intervals` is an estimate, with columns for its lower and upper ends."""
    ends = [name + end for name in intervals.split() for end in ("", "_lower", "_upper")]
    return pa.schema(
        dict.fromkeys(["catalogue", "scale", *text.split()], pa.string())
        | dict.fromkeys(whole.split(), pa.int32())
        | dict.fromkeys(real.split() + ends, pa.float64())
        | dict.fromkeys(flags.split(), pa.bool_())
    )


def _fitted(**columns: str) -> pa.Schema:
    """With the columns of every row that rests on the wars over a threshold."""
    return pa.unify_schemas([_schema("no_fit_reason", "n", "threshold"), _schema(**columns)])


_YEARS = "first_year last_year"
SCHEMAS = {
    "fits": _fitted(text="toll", real="sigma xi_se sigma_se", flags="is_complete", intervals="xi"),
    "thresholds": _fitted(
        real="sigma modified_scale p_value",
        flags="is_complete is_study_threshold is_recommended",
        intervals="xi",
    ),
    "tests": _fitted(
        text="test verdict", whole=_YEARS, real="statistic p_value", flags="is_rejected is_complete"
    ),
    "robustness": _fitted(
        text="scheme",
        whole="samples samples_without_fit",
        real="xi_sd share_at_most_1",
        intervals="xi",
    ),
    "robustness_histogram": _schema(text="scheme", whole="samples", real="xi_from xi_to"),
    "shadow_moments": _fitted(
        real="upper_bound xi sigma shadow_mean_sampling_lower shadow_mean_sampling_upper "
        "sample_mean sample_sd",
        flags="is_complete",
        intervals="shadow_mean shadow_sd",
    ),
    "arrivals": _fitted(whole=_YEARS, real="sigma", flags="is_complete", intervals="rate xi"),
    "long_peace": _fitted(
        text="aspect pattern",
        whole=f"{_YEARS} change_year significant_by",
        real="statistic p_value power",
        flags="is_rejected is_complete",
        intervals="effect",
    ),
    "risks": _fitted(
        whole=f"{_YEARS} return_period horizon",
        real="upper_bound xi asked_toll",
        flags="constant_rate_is_rejected fit_is_rejected is_complete",
        intervals="value",
    ),
}
