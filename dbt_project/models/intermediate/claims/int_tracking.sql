{% set most_leaders = 5 %}

with totals as (
    select
        source,
        voice,
        series_id,
        date,
        median(count) as level,
        min(claim_id) as claim_id
    from {{ ref('int_screened_claims') }}
    where set_aside_as is null and first_date is null and bound = 'point'
    group by all
),

ranks as (
    select
        source,
        voice,
        series_id,
        row_number() over (partition by series_id order by count(*) desc, source asc) as place
    from totals
    group by source, voice, series_id
),

-- Each source's first total in a month, beside that of the sources that report most often.
monthly as (
    select * from totals
    qualify date = min(date) over (partition by source, series_id, date_trunc('month', date))
),

steps as (
    select
        monthly.source,
        monthly.series_id,
        monthly.claim_id,
        leaders.source as leader,
        monthly.level - lag(monthly.level) over by_date as step,
        leader_totals.level - lag(leader_totals.level) over by_date as leader_step,
        monthly.date - lag(monthly.date) over by_date as days
    from monthly
    inner join ranks using (source, series_id)
    inner join ranks as leaders
        on
            monthly.series_id = leaders.series_id and monthly.voice != leaders.voice
            and leaders.place < least(ranks.place, {{ most_leaders }} + 1)
    asof inner join totals as leader_totals
        on
            leaders.source = leader_totals.source and leaders.series_id = leader_totals.series_id
            and monthly.date >= leader_totals.date
    where monthly.date - leader_totals.date <= 3
    window by_date as (
        partition by monthly.source, monthly.series_id, leaders.source order by monthly.date
    )
),

ratios as (
    select
        *,
        step / leader_step as ratio,
        median(ratio) over (partition by source, series_id, leader) as median_ratio
    from steps
    where step > 0 and leader_step >= 20
)

select
    min(claim_id) as claim_id,
    'tracks_source' as flag,
    format(
        'the totals of {} rise in step with those of {}. If one takes its figures from the other, '
        || 'say so with `follows`.',
        source, leader
    ) as detail
from ratios
group by source, series_id, leader
having
    count(*) >= 8
    and avg((abs(ratio / median_ratio - 1) <= 0.03)::integer) >= 2 / 3
    and stddev_pop(leader_step / days) >= 0.2 * avg(leader_step / days)
