{% set read = [
    'date', 'start_date', 'period', 'source', 'source_group', 'source_kind', 'voice',
    'side', 'category', 'count', 'bound', 'is_verified', 'least_seen', 'most_seen', 'is_spike',
    'covers_from', 'covers_to', 'is_confirmed', 'is_range',
] | join(', ') %}

select
    claim_id,
    row_number() over (order by {{ read }}, claim_id)::varchar as figure_id,
    {{ read }}
from {{ ref('claims') }}
where is_used
