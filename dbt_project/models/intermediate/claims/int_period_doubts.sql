-- `docs/flags.md` gives the thresholds.
{% set figures = 'source, series_id, bound' %}

with periods as (
    select
        *,
        count / (date - counts_from + 1) as rate,
        max(rate) over nearby as highest_nearby,
        count(*) over nearby as nearby_figures,
        coalesce(count < lag(count) over by_date, false) as falls
    from {{ ref('int_compared_counts') }}
    where can_be_flagged and not is_total and date >= counts_from
    window
        by_date as (partition by {{ figures }} order by date, claim_id),
        nearby as (
            partition by {{ figures }} order by date
            range between interval 4 day preceding and interval 4 day following exclude group
        )
),

-- A run of daily figures lasts until one falls.
days as (
    select
        *,
        count(*) filter (where falls) over (partition by {{ figures }} order by date, claim_id)
            as run
    from periods
    where date = counts_from
),

totals as (
    select
        source,
        series_id,
        date,
        min(level) as level
    from {{ ref('int_total_levels') }}
    where date > counts_from
    group by all
)

select
    claim_id,
    'spike' as flag,
    format('{:,} is over three times any figure within four days.', count) as detail
from periods
where nearby_figures >= 3 and rate > 3 * highest_nearby + 20

union all

select
    days.claim_id,
    'looks_cumulative' as flag,
    format('{:,} is given for one day, but looks like a running total.', days.count) as detail
from days
left join totals using (source, series_id, date)
qualify
    (days.count >= 50 and days.count >= 0.9 * totals.level)
    or count(distinct days.count) over (partition by {{ figures }}, days.run) >= 10
