with last_build as (
    select * from {{ ref('int_last_build') }}
),

this_fit as (
    select max(date) as last_day from {{ ref('loss_estimates') }}
),

last_totals as (
    select
        estimates.side,
        estimates.category,
        max(estimates.date) as previous_date,
        {% for name in ['median', 'lower', 'upper'] %}
            arg_max(estimates.cumulative_{{ name }}, estimates.date) as previous_{{ name }},
        {% endfor %}
        coalesce(
            arg_max(estimates.cumulative_median, estimates.date)
            filter (where estimates.date <= this_fit.last_day),
            0
        ) as previous_shared_median,
        (select max(last_build.min_ess) from last_build) as previous_ess
    from last_build as estimates
    cross join this_fit
    where estimates.table_name = 'loss_estimates'
    group by estimates.side, estimates.category
),

series as (
    select
        side,
        category
    from last_totals
    union
    select
        side,
        category
    from {{ ref('loss_estimates') }}
)

select
    comparison.previous_built_at,
    comparison.changed_settings,
    series.*,
    last_totals.* exclude (side, category)
from series
left join last_totals using (side, category)
cross join {{ ref('int_comparison') }} as comparison
where comparison.is_new

union all by name

-- A rebuild with nothing new keeps the comparison that the last build made.
select
    side,
    category,
    changed_settings,
    previous_built_at,
    previous_date,
    previous_median,
    previous_lower,
    previous_upper,
    previous_shared_median,
    previous_ess
from last_build
where
    table_name = 'loss_changes'
    and not (select comparison.is_new from {{ ref('int_comparison') }} as comparison)
