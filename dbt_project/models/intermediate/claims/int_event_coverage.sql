-- A list's first event need not be on the day that it began to look. It is taken to cover the
-- conflict from the start, unless the study has claims from long before that event: longer than
-- any quiet spell within the list. Likewise at the end.
with events as (
    select
        file_id,
        first_date,
        date,
        first_date - 1 - max(date) over (
            partition by file_id order by first_date, claim_id
            rows between unbounded preceding and 1 preceding
        ) as quiet_days
    from {{ ref('int_placed_claims') }}
    where period = 'event' and set_aside is null
),

lists as (
    select
        file_id,
        min(first_date) as first_day,
        max(date) as last_day,
        greatest(max(quiet_days), 0) as longest_quiet
    from events
    group by file_id
),

claimed as (
    select
        min(coalesce(first_date, date)) as first_day,
        max(date) as last_day
    from {{ ref('int_placed_claims') }}
    where left_out is null and period != 'backdated'
)

select
    lists.file_id,
    case
        when
            lists.first_day - greatest(claimed.first_day, conflict.start_date)
            <= lists.longest_quiet
            then conflict.start_date
        else lists.first_day
    end as covers_from,
    case
        when least(claimed.last_day, conflict.end_date) - lists.last_day <= lists.longest_quiet
            then conflict.end_date
        else lists.last_day
    end as covers_to
from lists
cross join claimed
cross join {{ ref('int_conflict') }} as conflict
