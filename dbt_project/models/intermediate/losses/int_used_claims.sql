select
    claim_id,
    row_number() over (order by {{ fitted_columns() }}, claim_id)::varchar as figure_id,
    {{ fitted_columns() }}
from {{ ref('claims') }}
where is_used
