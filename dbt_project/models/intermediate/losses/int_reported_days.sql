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

covered as (
    select
        *,
        {{ newly_covered_days('first_day', 'last_day') }} as new_days
    from spans
)

select
    covered.series_id,
    sum(covered.new_days)::bigint as reported_days,
    max(covered.last_day) - any_value(conflict.start_date) + 1 as days
from covered
cross join {{ ref('int_conflict') }} as conflict
group by covered.series_id
