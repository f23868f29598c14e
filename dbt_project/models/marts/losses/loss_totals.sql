{% set recent_days = 180 %}

with finals as (
    select * from {{ ref('loss_estimates') }}
    qualify date = max(date) over ()
),

evidence as (
    select
        finals.side,
        finals.category,
        count(claims.claim_id) as claims,
        count(distinct claims.source_group) as source_groups,
        count(distinct claims.voice) as voices,
        count(distinct claims.voice) filter (
            where finals.date - claims.date < {{ recent_days }}
        ) as independent_sources,
        bool_and(claims.is_verified) as is_all_verified,
        max(claims.date) as last_claim_date
    from finals
    left join {{ ref('int_used_claims') }} as claims using (side, category)
    group by finals.side, finals.category
),

floors as (
    select * from {{ ref('loss_floors') }}
    qualify row_number() over (partition by side, category order by count desc, date, source) = 1
),

sides as (
    select
        side,
        bool_or(is_learned) as has_learned_bias
    from {{ ref('source_biases') }}
    group by side
)

select
    finals.side,
    finals.category,
    finals.date,
    finals.cumulative_mean as mean,
    finals.cumulative_median as median,
    finals.cumulative_lower as lower,
    finals.cumulative_upper as upper,
    floors.count as floor,
    floors.date as floor_date,
    floors.source as floor_source,
    evidence.claims,
    evidence.source_groups,
    evidence.independent_sources,
    evidence.last_claim_date,
    finals.days_since_last_claim,
    finals.is_extrapolated,
    nullif(concat_ws(
        ' ',
        case
            when evidence.claims = 0
                then 'No source gives this figure: it follows from the other categories.'
            when evidence.is_all_verified
                then 'Only verified counts stand behind it, and the share that they miss is assumed.'
            when not sides.has_learned_bias
                then 'It rests on one source, so bias cannot be learned: the interval is assumed.'
            when evidence.voices = 1 then 'Only one source gives this figure.'
        end,
        case
            when evidence.claims > 0 and evidence.independent_sources = 0
                then format('No source has given it since {}.', evidence.last_claim_date)
        end
    ), '') as caveat
from finals
inner join evidence using (side, category)
inner join sides using (side)
left join floors using (side, category)
order by finals.side, finals.category
