select
    samples.catalogue,
    samples.scale,
    samples.threshold,
    samples.upper_bound,
    len(samples.tolls) as n,
    fits.xi,
    fits.sigma,
    fits.shadow_mean,
    fits.shadow_mean_lower,
    fits.shadow_mean_upper,
    fits.shadow_sd,
    fits.shadow_sd_lower,
    fits.shadow_sd_upper,
    samples.sample_mean,
    samples.sample_sd,
    samples.is_complete,
    fits.no_fit_reason
from {{ ref('int_shadow_samples') }} as samples
inner join {{ ref('fit_shadow') }} as fits using (sample_id)
order by samples.sample_id
