with spans as (
    select distinct
        claims.series_id,
        greatest(
            conflict.start_date,
            case
                when claims.period = 'cumulative' and claims.start_date is null then null
                else least(claims.covers_from, claims.start_date, claims.date)
            end
        ) as first_day,
        least(conflict.end_date, greatest(claims.covers_to, claims.date)) as last_day
    from {{ ref('int_used_claims') }} as claims
    cross join {{ ref('int_conflict') }} as conflict
    where claims.period != 'backdated'
),

ordered as (
    select
        *,
        max(last_day) over (
            partition by series_id order by first_day, last_day
            rows between unbounded preceding and 1 preceding
        ) as covered_to
    from spans
)

select
    ordered.series_id,
    sum(greatest(ordered.last_day - greatest(ordered.first_day - 1, ordered.covered_to), 0))::bigint
        as reported_days,
    max(ordered.last_day) - any_value(conflict.start_date) + 1 as days
from ordered
cross join {{ ref('int_conflict') }} as conflict
group by ordered.series_id
