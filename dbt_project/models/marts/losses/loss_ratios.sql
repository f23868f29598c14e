-- One side over another in the same category, and a parent category over its part on one side.
with pairs as (
    select
        above.side as numerator_side,
        above.category as numerator_category,
        below.side as denominator_side,
        below.category as denominator_category
    from {{ ref('loss_totals') }} as below
    left join {{ ref('int_category_parents') }} as categories
        on below.category = categories.category
    inner join {{ ref('loss_totals') }} as above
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
    inner join {{ ref('fit_loss_total_draws') }} as above
        on pairs.numerator_side = above.side and pairs.numerator_category = above.category
    inner join {{ ref('fit_loss_total_draws') }} as below
        on
            pairs.denominator_side = below.side
            and pairs.denominator_category = below.category
            and above.draw = below.draw
    group by all
)

select
    * exclude (by_draw),
    list_avg(by_draw) as mean,
    list_median(by_draw) as median,
    list_aggregate(by_draw, 'quantile_cont', 0.025) as lower,
    list_aggregate(by_draw, 'quantile_cont', 0.975) as upper
from ratios
order by all
