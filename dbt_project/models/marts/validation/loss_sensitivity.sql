with scenarios as (
    select distinct
        scenario,
        subject,
        converged
    from {{ ref('fit_sensitivity') }}
)

select
    scenarios.scenario,
    scenarios.subject,
    totals.side,
    totals.category,
    varied.median,
    varied.lower,
    varied.upper,
    varied.median / totals.median as ratio_to_main,
    scenarios.converged
from scenarios
cross join {{ ref('loss_totals') }} as totals
left join {{ ref('fit_sensitivity') }} as varied using (scenario, subject, side, category)
order by scenarios.scenario, scenarios.subject, totals.side, totals.category
