select
    samples.catalogue,
    samples.scale,
    samples.toll,
    samples.threshold,
    len(samples.tolls) as n,
    fits.xi,
    fits.sigma,
    fits.xi_se,
    fits.sigma_se,
    samples.is_complete,
    fits.no_fit_reason
from {{ ref('int_tail_samples') }} as samples
inner join {{ ref('fit_pareto') }} as fits using (sample_id)
order by samples.sample_id
