"""The columns and types of the tables that the tail analysis returns."""

import pyarrow as pa

_TEXT = "catalogue scale toll test verdict scheme aspect pattern no_fit_reason"
_WHOLE = (
    "n first_year last_year change_year significant_by samples samples_without_fit "
    "return_period horizon"
)
_PERIOD = "first_year last_year threshold"
_TEST = "statistic p_value is_rejected"


def _interval(name: str) -> str:
    return f"{name} {name}_lower {name}_upper"


def _type(column: str) -> pa.DataType:
    if column in _TEXT.split():
        return pa.string()
    if column in _WHOLE.split():
        return pa.int32()
    return pa.bool_() if "is" in column.split("_") else pa.float64()


_COLUMNS = {
    "fits": f"toll threshold n {_interval('xi')} sigma xi_se sigma_se is_complete no_fit_reason",
    "thresholds": f"threshold n {_interval('xi')} sigma modified_scale p_value is_complete "
    "is_study_threshold is_recommended no_fit_reason",
    "tests": f"test {_PERIOD} n {_TEST} verdict is_complete no_fit_reason",
    "robustness": f"scheme threshold n {_interval('xi')} xi_sd share_at_most_1 samples "
    "samples_without_fit no_fit_reason",
    "robustness_histogram": "scheme xi_from xi_to samples",
    "shadow_moments": f"threshold upper_bound n xi sigma {_interval('shadow_mean')} "
    f"shadow_mean_sampling_lower shadow_mean_sampling_upper {_interval('shadow_sd')} "
    "sample_mean sample_sd is_complete no_fit_reason",
    "arrivals": f"{_PERIOD} n {_interval('rate')} {_interval('xi')} sigma is_complete "
    "no_fit_reason",
    "long_peace": f"aspect pattern {_PERIOD} change_year n {_interval('effect')} {_TEST} power "
    "significant_by is_complete no_fit_reason",
    "risks": f"{_PERIOD} upper_bound n xi return_period asked_toll horizon {_interval('value')} "
    "constant_rate_is_rejected fit_is_rejected is_complete no_fit_reason",
}
SCHEMAS = {
    name: pa.schema({column: _type(column) for column in f"catalogue scale {columns}".split()})
    for name, columns in _COLUMNS.items()
}
