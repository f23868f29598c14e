-- A count often starts again after a truce, and filling that at the war's rate would invent losses.
{% set short_gap_in_days = 28 %}

with claims as (
    select claims.*
    from {{ ref('int_screened_claims') }} as claims
    cross join {{ ref('stg_settings') }} as settings
    where claims.screened_out is null and claims.period != 'backdated' and settings.resolves_days
),

restarts as (
    select
        side,
        category,
        first_date,
        arg_min(file_id, date) as file_id,
        arg_min(row_number, date) as row_number,
        {{ yaml_values('selected_side') }} as sides_as_yaml
    from claims
    where is_total and first_date is not null
    group by side, category, first_date
    having count(other_days) = 0
),

gaps as (
    select
        restarts.*,
        min(restarts.first_date - claims.date - 1) as days
    from restarts
    inner join claims
        on
            restarts.side = claims.side
            and restarts.category = claims.category
            and restarts.first_date > claims.counts_from
    group by all
)

select
    file_id,
    row_number,
    concat(
        format(
            'The total of {}, {} starts again on {}, and nothing covers the {:,} days before. ',
            side, category, first_date, days
        ),
        'Are they zero or unknown? If zero, add `rules: [{where: {side: ', sides_as_yaml,
        ', period: cumulative}, other_days: zero}]` to study.yml. If unknown, add that rule with ',
        '`other_days: unknown`, and they are taken to be like the days of fighting around them. ',
        'If you have a count for them, add it with its `start_date`.'
    ) as problem
from gaps
where days > {{ short_gap_in_days }}
