{% set shadow_thresholds = '50e3, 100e3, 145e3, 300e3, 500e3, 1e6' %}
{% set fewest_to_judge_a_threshold = 25 %}

with windows as (
    select
        windows.*,
        settings.upper_bound as study_bound
    from {{ ref('int_tail_windows') }} as windows
    cross join {{ ref('stg_settings') }} as settings
),

-- These lie midway between round figures, so no heap of rounded tolls sits on one.
ladder as (
    select list(steps.step * 10 ^ powers.power) as steps
    from unnest([1.5, 2.5, 4.5, 7.5]) as steps (step)
    cross join range(1, 18) as powers (power)
),

wanted as (
    select
        windows.*,
        'reference' as purpose,
        windows.study_threshold as threshold,
        unnest(['low', 'mid', 'high']) as toll
    from windows
    where windows.is_whole

    union all by name

    select
        windows.*,
        'variant' as purpose,
        windows.study_threshold as threshold,
        unnest(['split_long_wars', 'without_parts']) as variant
    from windows
    where windows.is_whole

    union all by name

    select
        windows.*,
        'stability' as purpose,
        unnest([windows.study_threshold, windows.complete_threshold] || ladder.steps) as threshold
    from windows
    cross join ladder
    where windows.is_whole

    union all by name

    select
        windows.*,
        'shadow' as purpose,
        unnest([windows.study_threshold, {{ shadow_thresholds }}]) as threshold,
        coalesce(bounds.bound, windows.study_bound) as upper_bound
    from windows
    cross join unnest([null, 6e9, 7e9, 8e9, 9e9]) as bounds (bound)
    where windows.is_whole and windows.scale != 'dual'

    union all by name

    select
        windows.*,
        'history' as purpose,
        windows.complete_threshold as threshold
    from windows
    where windows.is_main

    union all by name

    select
        windows.*,
        'risk' as purpose,
        windows.complete_threshold * unnest([1, 2, 4]) as threshold,
        windows.study_bound as upper_bound
    from windows
    where windows.scale != 'dual'
),

samples as (
    select distinct
        wanted.purpose,
        wanted.catalogue,
        wanted.scale,
        coalesce(wanted.variant, 'all') as variant,
        coalesce(wanted.toll, 'mid') as toll,
        wanted.first_year,
        wanted.last_year,
        wanted.threshold,
        case when wanted.scale = 'dual' then wanted.study_bound else wanted.upper_bound end
            as upper_bound,
        {{ is_complete('wanted', 'wanted.threshold') }} as is_complete,
        wanted.threshold = wanted.study_threshold as is_study_threshold
    from wanted
    where
        wanted.threshold < coalesce(wanted.upper_bound, wanted.study_bound)
        or wanted.purpose = 'history'
),

counted as (
    select
        samples.*,
        list(
            case samples.toll when 'low' then wars.low when 'high' then wars.high else wars.mid end
            order by wars.mid, wars.low, wars.high
        ) filter (where wars.mid is not null) as tolls
    from samples
    left join {{ ref('int_tail_wars') }} as wars
        on
            samples.catalogue = wars.catalogue
            and samples.scale = wars.scale
            and samples.variant = wars.variant
            and samples.first_year <= wars.start_year
    group by all
),

exceedances as (
    select
        *,
        list_filter(coalesce(tolls, []), lambda deaths: deaths > threshold) as passing
    from counted
)

select
    * exclude (tolls, passing),
    len(passing) as n,
    list_avg(passing) as sample_mean,
    list_stddev_samp(passing) as sample_sd
from exceedances
where
    purpose != 'stability'
    or is_study_threshold
    or (len(passing) >= {{ fewest_to_judge_a_threshold }} and threshold >= list_min(tolls) * 0.99)
