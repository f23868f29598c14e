select
    claim_id,
    row_number() over (order by {{ fitted_columns() }}, claim_id) as claim_key,
    {{ fitted_columns() }}
from {{ ref('int_claims') }}
cross join {{ ref('int_gate') }}
where is_used
