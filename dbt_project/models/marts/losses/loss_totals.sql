with evidence as (
    select
        side,
        category,
        count(*) as claims,
        count(distinct source_group) as source_groups,
        max(date) as last_claim_date
    from {{ ref('claims') }}
    where is_used
    group by side, category
)

select
    estimates.side,
    estimates.category,
    estimates.date,
    estimates.cumulative_mean as mean,
    estimates.cumulative_median as median,
    estimates.cumulative_lower as lower,
    estimates.cumulative_upper as upper,
    evidence.claims,
    evidence.source_groups,
    evidence.last_claim_date,
    estimates.days_since_last_claim
from {{ ref('loss_estimates') }} as estimates
inner join evidence using (side, category)
inner join {{ ref('conflict') }} as conflict on estimates.date = conflict.end_date
order by estimates.side, estimates.category
