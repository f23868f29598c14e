-- depends_on: {{ ref('int_input_errors') }}
select
    source,
    source_group,
    string_agg(distinct source_kind, ', ' order by source_kind) as kind,
    string_agg(distinct source_side, ', ' order by source_side) as side,
    count(*) as claims
from {{ ref('int_claims') }}
group by source, source_group
order by source
