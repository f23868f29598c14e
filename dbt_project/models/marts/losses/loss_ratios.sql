-- One side over another in the same category, and a parent category over its part on one side.
with pairs as (
    select
        {{ series_labels('above', 'numerator_') }},
        {{ series_labels('below', 'denominator_') }},
        above.series_id as above_id,
        below.series_id as below_id
    from {{ ref('series') }} as below
    left join {{ ref('int_category_parents') }} as categories
        on below.category = categories.category
    inner join {{ ref('series') }} as above
        on
            (below.side != above.side and below.category = above.category)
            or (below.side = above.side and categories.parent = above.category)
),

-- A list in the order of the draws makes the mean the same to the last bit in every build.
ratios as (
    select
        pairs.*,
        list(above.total / below.total order by above.draw) as by_draw
    from pairs
    inner join {{ table_of(ref('fit_losses'), 'total_draws') }} as above
        on pairs.above_id = above.series_id
    inner join {{ table_of(ref('fit_losses'), 'total_draws') }} as below
        on pairs.below_id = below.series_id and above.draw = below.draw
    group by all
)

select
    * exclude (above_id, below_id, by_draw),
    list_avg(by_draw) as mean,
    list_median(by_draw) as median,
    list_aggregate(by_draw, 'quantile_cont', 0.025) as lower,
    list_aggregate(by_draw, 'quantile_cont', 0.975) as upper
from ratios
order by all
