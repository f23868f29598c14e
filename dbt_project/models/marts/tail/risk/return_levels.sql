select
    catalogue,
    scale,
    first_year,
    last_year,
    threshold,
    return_period,
    value as toll,
    value_lower as lower,
    value_upper as upper,
    {{ risk_basis() }}
from {{ ref('fit_tail_risks') }}
where return_period is not null
order by catalogue, scale, first_year, threshold, return_period
