{% set recent_days = 180 %}
{% set nearly_all = 0.95 %}

with finals as (
    select * from {{ ref('fit_loss_estimates') }}
    where is_final
),

evidence as (
    select
        finals.series_id,
        count(claims.claim_id) as claims,
        count(distinct claims.source_group) as source_groups,
        count(distinct claims.voice) as voices,
        count(distinct claims.voice) filter (
            where finals.date - greatest(claims.date, claims.covers_to) < {{ recent_days }}
        ) as independent_sources,
        bool_and(claims.is_verified) as is_all_verified,
        list_sort(list_distinct(list(format(
            '{} counts {:g}% to {:g}%',
            claims.source, 100 * claims.least_seen, 100 * claims.most_seen
        )))) as shares,
        bool_and(claims.bound = 'min') as is_all_minimums,
        max(claims.date) as last_claim_date
    from finals
    left join {{ ref('int_used_claims') }} as claims using (series_id)
    group by finals.series_id
),

floors as (
    select * from {{ table_of(ref('fit_losses'), 'floors') }}
    qualify row_number() over (partition by series_id order by count desc, date asc, source asc) = 1
),

biases as (
    select
        series_id,
        bool_or(is_learned) as is_learned
    from {{ table_of(ref('fit_losses'), 'biases') }}
    group by series_id
)

select
    {{ series_labels('series') }},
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
                then 'It rests on verified counts alone, and the share that they miss is assumed.'
            when not biases.is_learned
                then 'It rests on one source, so bias cannot be learned: the interval is assumed.'
            when evidence.voices = 1 then 'Only one source gives this figure.'
        end,
        case
            when len(evidence.shares) > 0 and settings.uses_floors
                then format(
                    'The study assumes that {} of these losses.',
                    array_to_string(evidence.shares, ', and ')
                )
        end,
        case
            when evidence.claims > 0 and evidence.independent_sources = 0
                then format('No source has given it since {}.', evidence.last_claim_date)
            when finals.date > conflict.end_date
                then format('It is a forecast from {}.', conflict.end_date)
        end,
        case
            when
                evidence.independent_sources = 0 and evidence.claims > 0
                and parents.independent_sources > 0
                then format('It follows from {}, less the other parts.', parent_series.category)
        end,
        case
            when evidence.is_all_minimums and not evidence.is_all_verified
                then 'Every claim is a minimum, and is taken to be near the source''s best guess.'
        end,
        case
            when reported.reported_days < {{ nearly_all }} * reported.days
                then format(
                    'Its claims cover {:,} of {:,} days, and the others are taken to be like them.',
                    reported.reported_days, reported.days
                )
        end,
        jumps.caveat
    ), '') as caveat
from finals
inner join {{ ref('series') }} as series using (series_id)
inner join evidence using (series_id)
cross join {{ ref('int_conflict') }} as conflict
cross join {{ ref('stg_settings') }} as settings
left join biases using (series_id)
left join floors using (series_id)
left join {{ ref('int_reported_days') }} as reported using (series_id)
left join {{ ref('int_jump_caveats') }} as jumps using (series_id)
left join evidence as parents on series.parent_id = parents.series_id
left join {{ ref('series') }} as parent_series on series.parent_id = parent_series.series_id
order by {{ series_labels('series') }}
