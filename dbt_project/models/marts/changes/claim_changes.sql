{% set topic = ['date', 'start_date', 'period', 'source', 'side', 'category'] %}
{% set figure = ['bound', 'count', 'is_verified', 'source_kind'] %}
{% set columns = (topic + figure) | join(', ') ~ ', previous_' ~ figure | join(', previous_') %}

with changes as (
    select {{ columns }} from {{ ref('int_claim_differences') }}
    union all
    -- A rebuild with nothing new keeps the comparison that the last build made.
    select {{ columns }} from {{ ref('int_last_build') }}
    where
        table_name = 'claim_changes'
        and not (select comparison.is_new from {{ ref('int_comparison') }} as comparison)
),

-- Where each figure stands in today's files, if it is still there.
places as (
    select * from {{ ref('claims') }}
    qualify
        row_number() over (
            partition by {{ topic | join(', ') }}, bound, count order by is_used desc, claim_id asc
        ) = 1
)

select
    case
        when changes.previous_count is null then 'added'
        when changes.count is null then 'removed'
        else 'revised'
    end as change,
    changes.*,
    places.claim_id,
    places.file,
    places.row_number,
    places.set_aside_as
from changes
left join places
    on
        coalesce(changes.bound, changes.previous_bound) = places.bound
        and coalesce(changes.count, changes.previous_count) = places.count
        {% for column in topic %}
            and changes.{{ column }} is not distinct from places.{{ column }}
        {% endfor %}
order by all
