-- Read as rival counts of one day, a list of events would lose most of its deaths.
{% set series = 'file_id, source, side, category, period' %}
{% set least_extra_rows = 4 %}
{% set least_share_of_days = 0.2 %}

with claims as (
    select claims.*
    from {{ ref('int_ruled_claims') }} as claims
    cross join {{ ref('stg_settings') }} as settings
    where
        claims.claim_kind = 'count' and coalesce(claims.ruled_out, 'summed') = 'summed'
        and settings.resolves_days
),

with_ids as (
    select
        file_id,
        min(row_number) as row_number,
        concat(
            'It has an `event_id`, but is not declared as an event. If such rows are events, ',
            'give them `period: event`: write event in a `period` column, or add ',
            '`rules: [{where: {file: ', {{ yaml_values('file') }},
            ', source: ', {{ yaml_values('selected_source') }},
            ', period: ', {{ yaml_values('selected_period') }}, '}, period: event}]` ',
            'to study.yml. If not, add `columns: {event_id: []}` to its entry in `files`.'
        ) as problem
    from claims
    where event_id is not null
    group by file_id
),

suspects as (
    select claims.*
    from claims
    anti join with_ids using (file_id)
    where
        not claims.source_is_mixed
        and (claims.period = 'daily' or (claims.is_total and claims.period_is_assumed))
),

-- Rows that differ in any of these are not several rows for one figure.
figures as (
    select
        {{ series }},
        date,
        count(*) as given_rows,
        count(distinct written_count) as given_counts,
        max(written_count) as level,
        min(row_number) as first_row
    from suspects
    group by
        {{ series }}, date, first_date, bound, reported_on, venue, written_category, wide_column
),

days as (
    select
        {{ series }},
        max(given_rows) as day_rows,
        max(given_counts) as day_counts,
        max(level) as day_level,
        arg_max(first_row, (given_rows, -first_row)) as day_row,
        day_level < lag(day_level) over (partition by {{ series }} order by date) as falls
    from figures
    group by {{ series }}, date
),

crowded as (
    select
        {{ series }},
        count(*) as all_days,
        count(*) filter (where day_rows > 1) as crowded_days,
        min(day_row) filter (where day_rows > 1) as first_row
    from days
    group by {{ series }}
    having
        sum(day_rows - 1) >= {{ least_extra_rows }}
        and crowded_days >= {{ least_share_of_days }} * all_days
        -- Rows that were pasted in twice: each day has one count, and as many rows as the others.
        and not (
            max(day_counts) = 1 and max(day_level) > 1
            and count(distinct day_rows) filter (where day_rows > 1) = 1
        )
        -- Running totals seldom fall, whereas a list's counts fall about as often as they rise.
        and (period = 'daily' or count(*) filter (where falls) >= greatest(3, all_days / 5))
)

select * from with_ids

union all

select
    file_id,
    crowded.first_row as row_number,
    concat(
        format(
            '{} has several {} for {}, {} on {:,} of its {:,} days, like a list of events. ',
            source,
            if(period = 'daily', 'daily rows', 'rows with no `period`'),
            side, category, crowded.crowded_days, crowded.all_days
        ),
        'If each row is one event, give it `period: event`: write event in a `period` column, ',
        'or add `rules: [{where: {file: ', {{ yaml_values('suspects.file') }},
        ', source: ', {{ yaml_values('suspects.selected_source') }},
        ', side: ', {{ yaml_values('suspects.selected_side') }},
        ', category: ', {{ yaml_values('suspects.written_category') }},
        ', period: ', {{ yaml_values('suspects.selected_period') }},
        '}, period: event}]` to study.yml. ',
        if(
            period = 'daily',
            'If they are rival figures for a day, tell them apart by `reported_on` or `venue`.',
            'If they are running totals, write cumulative in that column.'
        )
    ) as problem
from crowded
inner join suspects using ({{ series }})
group by {{ series }}, crowded.first_row, crowded.crowded_days, crowded.all_days
