with wars as (
    select
        catalogue,
        scale,
        war_id,
        name,
        deaths as toll,
        case when deaths > 0 then ln(deaths) end as log_toll,
        row_number() over (by_scale order by deaths desc, tie_break asc, war_id asc) as rank,
        count(*) over by_scale as size
    from {{ ref('int_tail_wars') }}
    where variant = 'all'
    window by_scale as (partition by catalogue, scale)
),

ranked as (
    select
        *,
        count(*) over down_to_here / size as survival,
        avg(toll) over strictly_larger - toll as mean_excess,
        avg(log_toll) over higher_ranks - log_toll as hill
    from wars
    window
        down_to_here as (partition by catalogue, scale order by toll desc),
        strictly_larger as (
            partition by catalogue, scale order by toll desc
            groups between unbounded preceding and 1 preceding
        ),
        higher_ranks as (
            partition by catalogue, scale order by rank
            rows between unbounded preceding and 1 preceding
        )
),

estimated as (
    select
        ranked.*,
        case
            when ranked.toll > twice.toll and twice.toll > four_times.toll
                then log2((ranked.toll - twice.toll) / (twice.toll - four_times.toll))
        end as pickands,
        -- The root of the estimator's asymptotic variance, times that of the rank.
        coalesce(
            pickands * sqrt(2 ^ (2 * pickands + 1) + 1) / nullif(2 * (2 ^ pickands - 1) * ln(2), 0),
            sqrt(3) / (2 * ln(2) ^ 2)
        ) as pickands_spread
    from ranked
    left join wars as twice
        on
            ranked.catalogue = twice.catalogue and ranked.scale = twice.scale
            and ranked.rank * 2 = twice.rank
    left join wars as four_times
        on
            ranked.catalogue = four_times.catalogue and ranked.scale = four_times.scale
            and ranked.rank * 4 = four_times.rank
)

select
    catalogue,
    scale,
    rank,
    war_id,
    name,
    toll,
    {{ exponential_quantile('(size + 1 - rank)', 'size') }} as exponential_quantile,
    survival,
    mean_excess,
    hill,
    {{ normal_interval('hill', 'hill / sqrt(nullif(rank - 1, 0))') }},
    pickands,
    {{ normal_interval('pickands', 'pickands_spread / sqrt(rank)') }}
from estimated
order by catalogue, scale, rank
