select
    samples.sample_id,
    samples.catalogue,
    samples.scale,
    samples.threshold,
    settings.upper_bound,
    samples.is_complete,
    list_avg(samples.tolls) as sample_mean,
    list_stddev_samp(samples.tolls) as sample_sd,
    list_transform(
        samples.tolls,
        lambda deaths: {{ dual_toll('deaths', 'samples.threshold', 'settings.upper_bound') }}
    ) as tolls
from {{ ref('int_tail_samples') }} as samples
cross join {{ ref('stg_settings') }} as settings
where samples.toll = 'mid' and samples.scale != 'dual'
