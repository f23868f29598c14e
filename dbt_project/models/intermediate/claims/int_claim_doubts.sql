-- Each claim is compared with its own source's other claims. `docs/flags.md` gives the thresholds.
{% set series = 'source, side, category' %}

with stated as (
    select
        claim_id,
        {{ series }},
        source_is_mixed,
        is_total,
        counts_from,
        date,
        bound,
        count::bigint as count,
        coalesce(screened_out, 'implied') = 'implied' as is_judged,
        format('{}, {}', side, category) as topic
    from {{ ref('int_screened_claims') }}
    where
        coalesce(screened_out, 'copy') in ('implied', 'group_repeat', 'copy') and abs(count) < 1e15
        and claim_kind = 'count'
),

claims as (
    select * from stated
    where is_judged
),

-- A copy of another source's total still shows where this source's totals stood.
days as (
    select
        {{ series }},
        counts_from,
        bound,
        date,
        quantile_disc(count, 0.5) as level
    from stated
    where is_total
    group by all
),

neighbours as (
    select
        *,
        lag(level) over by_date as previous,
        lag(level, 2) over by_date as second_previous,
        lead(level) over by_date as next,
        lead(level, 2) over by_date as second_next,
        date - lag(date) over by_date as days_since,
        median(level) over (by_date rows between 5 preceding and 1 preceding) as usual_before,
        median(level) over (by_date rows between 1 following and 5 following) as usual_after,
        row_number() over by_date as place
    from days
    window by_date as (partition by {{ series }}, counts_from, bound order by date)
),

placed as (
    select
        claims.*,
        {% for column in [
            'previous', 'second_previous', 'next', 'second_next',
            'days_since', 'usual_before', 'usual_after',
        ] %}
            neighbours.{{ column }},
        {% endfor %}
        neighbours.place
    from claims
    inner join neighbours using ({{ series }}, counts_from, bound, date)
    where claims.is_total
),

totals as (
    select
        *,
        coalesce(
            case
                -- Several claimants differ among themselves, so one neighbour proves nothing.
                when source_is_mixed
                    then
                        place > 3 and second_next is not null
                        and count not between
                        least(usual_before, usual_after) / 5 - 10
                        and 5 * greatest(usual_before, usual_after) + 10
                -- The latest total has nothing after it, so only a sudden leap marks it.
                when next is null
                    then place > 5 and days_since <= 7 and previous >= 100 and count > 3 * previous
                when next < 0.9 * previous then false
                when count > previous then count > 1.5 * greatest(previous, next) + 10
                else 1.5 * count + 10 < least(previous, second_previous, next)
            end and previous is not null,
            false
        ) as is_spike
    from placed
),

-- Without the spikes, so that the total after one is not taken for a fall.
steady as (
    select
        *,
        arg_max(count, (date, -count)) over earlier as latest,
        min(date) over (partition by {{ series }}, counts_from, bound, count) as first_said
    from totals
    where not is_spike
    window earlier as (
        partition by {{ series }}, counts_from, bound
        order by date range between unbounded preceding and interval 1 day preceding
    )
),

periods as (
    select
        *,
        count / (date - counts_from + 1) as rate,
        max(rate) over nearby as highest_nearby,
        count(*) over nearby as nearby_figures,
        coalesce(count < lag(count) over by_date, false) as falls
    from claims
    where not is_total and date >= counts_from
    window
        by_date as (partition by {{ series }}, bound order by date, claim_id),
        nearby as (
            partition by {{ series }}, bound order by date
            range between interval 4 day preceding and interval 4 day following exclude group
        )
),

daily_runs as (
    select
        *,
        count(*) filter (where falls) over (
            partition by {{ series }}, bound order by date, claim_id
        ) as run
    from periods
    where date = counts_from
),

same_day as (
    select
        {{ series }},
        date,
        min(level) as level
    from days
    where date > counts_from
    group by all
),

wholes as (
    select
        {{ series }},
        counts_from,
        date,
        max(count) as count
    from claims
    where bound != 'min' and not source_is_mixed
    group by all
)

select
    claim_id,
    'spike' as flag,
    format('{}: {:,} is far off the totals around it.', topic, count) as detail
from totals
where is_spike

union all

select
    claim_id,
    'spike' as flag,
    format('{}: {:,} is over three times any figure within four days.', topic, count) as detail
from periods
where nearby_figures >= 3 and rate > 3 * highest_nearby + 20

union all

select
    steady.claim_id,
    case
        when
            not steady.source_is_mixed
            and steady.latest >= 100
            and 4 * steady.count < least(steady.previous, steady.latest)
            and steady.next between steady.count and steady.second_next
            and steady.second_next > steady.count
            and 2 * steady.second_next < steady.latest
            then 'restart'
        when
            steady.date - steady.first_said >= 60
            and steady.date <= conflict.end_date
            and steady.count >= 50
            and (steady.days_since >= 60 or steady.count < 0.9 * steady.latest)
            then 'stale'
        when steady.count < steady.latest and not steady.source_is_mixed then 'falling_total'
    end as flag,
    case
        when flag = 'stale'
            then format('{}: {:,} was given on {}.', steady.topic, steady.count, steady.first_said)
        else format('{}: it falls from {:,} to {:,}.', steady.topic, steady.latest, steady.count)
    end as detail
from steady
cross join {{ ref('int_conflict') }} as conflict
where flag is not null

union all

select
    claim_id,
    'contradiction' as flag,
    format(
        '{}: {} gives both {:,} and {:,} for {}.',
        topic,
        source,
        min(count) filter (where bound != 'min') over same_days,
        max(count) filter (where bound != 'max') over same_days,
        date
    ) as detail
from claims
where not source_is_mixed
window same_days as (partition by {{ series }}, counts_from, date)
qualify
    max(count) filter (where bound != 'max') over same_days
    > min(count) filter (where bound != 'min') over same_days

union all

select
    parts.claim_id,
    'part_over_whole' as flag,
    format(
        '{}: {:,} is more than the same source''s {:,} for {} on {}.',
        parts.topic, parts.count, wholes.count, wholes.category, wholes.date
    ) as detail
from claims as parts
inner join {{ ref('int_labels') }} as labels
    on labels.kind = 'category' and parts.category = labels.label
asof inner join wholes
    on
        parts.source = wholes.source
        and parts.side = wholes.side
        and labels.parent = wholes.category
        and parts.counts_from = wholes.counts_from
        and parts.date <= wholes.date
where parts.bound != 'max' and parts.count > wholes.count

union all

select
    daily_runs.claim_id,
    'looks_cumulative' as flag,
    format(
        '{}: {:,} is given for one day, but looks like a running total.',
        daily_runs.topic, daily_runs.count
    ) as detail
from daily_runs
left join same_day using ({{ series }}, date)
qualify
    (daily_runs.count >= 50 and daily_runs.count >= 0.9 * same_day.level)
    or count(distinct daily_runs.count) over (
        partition by {{ series }}, daily_runs.bound, daily_runs.run
    ) >= 10
