{% set most_labels = 2000 %}
{% set most_leaders = 5 %}

with kept as (
    select * from {{ ref('int_screened_claims') }}
    where screened_out is null
),

uses as (
    select
        kind,
        label,
        count(*) as claims,
        arg_min(claim_id, (record_id, claim_id)) as claim_id
    from kept
    unpivot (label for kind in (source, venue, side, category))
    group by kind, label
),

spellings as (
    select distinct
        kind,
        label,
        origin in ('study', 'layout') as is_declared,
        lower(unnest(spellings)) as spelling
    from {{ ref('int_labels') }}
),

-- Numbers and short words tell labels apart on purpose: Side A and Side B, T-72 and T-73.
labels as (
    select
        known.kind,
        known.label,
        uses.claim_id,
        known.is_declared,
        regexp_replace(known.spelling, '[^\pL\pN]', '', 'g') as letters,
        regexp_replace(known.spelling, '\pN|(^| )\pL\pL?( |$)', '', 'g') as words,
        row_number() over (
            partition by known.kind
            order by known.is_declared desc, uses.claims desc, uses.claim_id asc
        ) as place
    from spellings as known
    left join uses on known.kind = uses.kind and known.label = uses.label
    where known.is_declared or uses.claims > 0
    qualify place <= {{ most_labels }}
),

totals as (
    select
        source,
        voice,
        side,
        category,
        date,
        median(count) as level,
        min(claim_id) as claim_id
    from kept
    where first_date is null and bound = 'point'
    group by all
),

ranks as (
    select
        source,
        voice,
        side,
        category,
        row_number() over (partition by side, category order by count(*) desc, source asc) as place
    from totals
    group by source, voice, side, category
),

-- Each source's first total in a month, beside that of the sources that report most often.
monthly as (
    select * from totals
    qualify date = min(date) over (partition by source, side, category, date_trunc('month', date))
),

steps as (
    select
        monthly.source,
        monthly.side,
        monthly.category,
        monthly.claim_id,
        leaders.source as leader,
        monthly.level - lag(monthly.level) over by_date as step,
        led.level - lag(led.level) over by_date as leader_step,
        monthly.date - lag(monthly.date) over by_date as days
    from monthly
    inner join ranks using (source, side, category)
    inner join ranks as leaders
        on
            monthly.side = leaders.side and monthly.category = leaders.category
            and monthly.voice != leaders.voice
            and leaders.place < least(ranks.place, {{ most_leaders }} + 1)
    asof inner join totals as led
        on
            leaders.source = led.source and leaders.side = led.side
            and leaders.category = led.category and monthly.date >= led.date
    where monthly.date - led.date <= 3
    window by_date as (
        partition by monthly.source, monthly.side, monthly.category, leaders.source
        order by monthly.date
    )
),

ratios as (
    select
        *,
        step / leader_step as ratio,
        median(ratio) over (partition by source, side, category, leader) as usual_ratio
    from steps
    where step > 0 and leader_step >= 20
)

select
    rare.claim_id,
    'near_match' as flag,
    format(
        'The {} {} is kept apart from {}. If they are one, list it under `aliases`; '
        || 'if not, declare it in study.yml.',
        rare.kind, rare.label, arg_min(usual.label, usual.place)
    ) as detail
from labels as rare
inner join labels as usual on rare.kind = usual.kind and rare.place > usual.place
where
    not rare.is_declared
    and case
        when rare.letters = usual.letters then rare.letters != ''
        when rare.words = usual.words or length(usual.letters) < 4 then false
        when abs(length(rare.letters) - length(usual.letters)) > 1 then false
        -- The distance counts bytes, and a letter outside ASCII has two or more.
        else
            damerau_levenshtein(rare.letters, usual.letters)
            <= ceil(strlen(usual.letters) / length(usual.letters) - 0.5)
    end
group by rare.claim_id, rare.kind, rare.label

union all

select
    min(claim_id) as claim_id,
    'tracks_source' as flag,
    format(
        '{}, {}: the totals of {} rise in step with those of {}. If one takes its figures from '
        || 'the other, say so with `follows`.',
        side, category, source, leader
    ) as detail
from ratios
group by source, side, category, leader
having
    count(*) >= 8
    and avg((abs(ratio / usual_ratio - 1) <= 0.03)::integer) >= 2 / 3
    and stddev_pop(leader_step / days) >= 0.2 * avg(leader_step / days)
