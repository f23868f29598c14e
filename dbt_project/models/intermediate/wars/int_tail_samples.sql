with tolls as (
    select
        catalogue,
        split_part(measure, '_', 1) as scale,
        split_part(measure, '_', 2) as toll,
        deaths
    from {{ ref('int_wars') }}
    unpivot (
        deaths for measure in (
            raw_low, raw_mid, raw_high,
            rescaled_low, rescaled_mid, rescaled_high,
            dual_low, dual_mid, dual_high
        )
    )
    where is_used
),

-- A cut at a raw toll is highest, once rescaled, in the year with the fewest people.
fewest_people as (
    select
        catalogues.catalogue,
        least(any_value(tabulated.population), min(wars.population)) as population
    from {{ ref('int_catalogues') }} as catalogues
    left join {{ ref('int_year_populations') }} as tabulated
        on catalogues.first_year = tabulated.year
    left join {{ ref('int_wars') }} as wars
        on catalogues.catalogue = wars.catalogue and wars.is_used
    group by catalogues.catalogue
),

samples as (
    select
        catalogues.catalogue,
        scales.scale,
        kinds.toll,
        catalogues.complete_above_is_assumed,
        scales.scale = 'raw' as is_raw,
        if(is_raw, settings.raw_threshold, settings.rescaled_threshold) as threshold,
        catalogues.complete_above
        * if(is_raw, 1, settings.reference_population / fewest_people.population) as highest_cut
    from {{ ref('int_catalogues') }} as catalogues
    inner join fewest_people on catalogues.catalogue = fewest_people.catalogue
    cross join (values ('raw'), ('rescaled'), ('dual')) as scales (scale)
    cross join (values ('low'), ('mid'), ('high')) as kinds (toll)
    cross join {{ ref('stg_settings') }} as settings
),

exceedances as (
    select
        tolls.catalogue,
        tolls.scale,
        tolls.toll,
        list(tolls.deaths order by tolls.deaths) as tolls
    from tolls
    inner join samples using (catalogue, scale, toll)
    where tolls.deaths > samples.threshold
    group by all
)

select
    row_number() over (order by samples.catalogue, samples.scale, samples.toll) as sample_id,
    samples.catalogue,
    samples.scale,
    samples.toll,
    samples.threshold,
    coalesce(exceedances.tolls, []) as tolls,
    case
        when samples.threshold < samples.highest_cut then false
        when not samples.complete_above_is_assumed then true
    end as is_complete
from samples
left join exceedances using (catalogue, scale, toll)
