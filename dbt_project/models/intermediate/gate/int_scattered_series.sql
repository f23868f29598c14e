-- With only scattered days, a total depends on whether the others are zero or unknown.
{% set long_span_in_days = 28 %}

with recursive claims as (
    select
        claims.*,
        conflict.start_date as conflict_start,
        greatest(claims.first_date, conflict.start_date) as first_day,
        least(claims.date, conflict.end_date) as last_day
    from {{ ref('int_screened_claims') }} as claims
    cross join {{ ref('int_conflict') }} as conflict
    cross join {{ ref('stg_settings') }} as settings
    where claims.screened_out is null and claims.period != 'backdated' and settings.resolves_days
),

-- Each series with a running total, and its parts, and theirs.
totalled as (
    select
        side,
        category
    from claims
    where is_total
    union
    select
        totalled.side,
        parts.category
    from totalled
    inner join {{ ref('int_category_parents') }} as parts on totalled.category = parts.parent
),

counts as (
    select
        claims.*,
        max(claims.last_day) over (
            partition by claims.side, claims.category order by claims.first_day, claims.claim_id
            rows between unbounded preceding and 1 preceding
        ) as covered_to
    from claims
    anti join totalled using (side, category)
),

series as (
    select
        side,
        category,
        arg_min(file_id, record_id) as file_id,
        arg_min(row_number, record_id) as row_number,
        list(distinct file_id) as file_ids,
        {{ yaml_values('selected_side') }} as sides_as_yaml,
        {{ yaml_values('written_category') }} as categories_as_yaml,
        sum(greatest(last_day - greatest(first_day - 1, covered_to), 0))::bigint as covered_days,
        max(last_day) - min(conflict_start) + 1 as all_days,
        min(count) > 0 and min(count) filter (where span = 0) <= 5 as omits_quiet_days
    from counts
    group by side, category
    having
        not bool_or(period = 'event' or other_days is not null)
        and max(span) + 1 < {{ long_span_in_days }}
)

select
    file_id,
    row_number,
    concat(
        format(
            '{}, {} has no running total, and counts for only {:,} of the {:,} days. ',
            side, category, covered_days, all_days
        ),
        'Are the other days zero or unknown? If zero, give the rows `period: event`, or add ',
        '`rules: [{where: {side: ', sides_as_yaml, ', category: ', categories_as_yaml,
        '}, other_days: zero}]` to study.yml. If unknown, add that rule with `other_days: unknown`.'
    ) as problem
from series
where
    (covered_days < 0.5 * all_days or (covered_days < 0.95 * all_days and omits_quiet_days))
    -- Declaring a file's events answers this question too.
    and not exists (
        select 1 from {{ ref('int_undeclared_events') }} as undeclared
        where list_contains(series.file_ids, undeclared.file_id)
    )
