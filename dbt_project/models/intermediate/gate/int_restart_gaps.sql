-- A count often starts again after a truce, and filling that at the war's rate would invent losses.
{% set short_gap_in_days = 28 %}

with claims as (
    select claims.*
    from {{ ref('int_screened_claims') }} as claims
    cross join {{ ref('stg_settings') }} as settings
    where claims.set_aside_as is null and claims.period != 'backdated' and settings.resolves_days
),

restarts as (
    select
        series_id,
        first_date,
        any_value({{ series_name() }}) as series_name,
        arg_min(file_id, (date, record_id)) as file_id,
        arg_min(row_number, (date, record_id)) as row_number,
        {{ yaml_values('selected_side') }} as sides_as_yaml
    from claims
    where is_total and first_date is not null
    group by series_id, first_date
    having count(other_days) = 0
),

gaps as (
    select
        restarts.*,
        min(restarts.first_date - claims.date - 1) as days
    from restarts
    inner join claims
        on restarts.series_id = claims.series_id and restarts.first_date > claims.counts_from
    group by all
)

select
    file_id,
    row_number,
    concat(
        format(
            'The total of {} starts again on {}, and nothing covers the {:,} days before. ',
            series_name, first_date, days
        ),
        'Are they zero or unknown? If zero, add `rules: [{where: {side: ', sides_as_yaml,
        ', period: cumulative}, other_days: zero}]` to study.yml. If unknown, add that rule with ',
        '`other_days: unknown`, and they are taken to be like the days of fighting around them. ',
        'If you have a count for them, add it with its `start_date`.'
    ) as problem
from gaps
where days > {{ short_gap_in_days }}
