select
    catalogue,
    scale,
    first_year,
    last_year,
    threshold,
    asked_toll as toll,
    horizon,
    value as chance,
    value_lower as lower,
    value_upper as upper,
    {{ risk_basis() }}
from {{ ref('fit_tail_risks') }}
where horizon is not null
order by catalogue, scale, first_year, threshold, asked_toll, horizon
