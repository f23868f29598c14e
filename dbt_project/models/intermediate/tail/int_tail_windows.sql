with starts as (
    select
        catalogues.catalogue,
        greatest(catalogues.first_year, settings.arrivals_since) as latest_start,
        -- A catalogue that ends before `arrivals_since` is taken whole.
        if(settings.arrivals_since < catalogues.last_year, latest_start, catalogues.first_year)
            as main_year,
        unnest([catalogues.first_year, main_year, 1800, 1900, settings.change_year + 1])
            as first_year
    from {{ ref('int_catalogues') }} as catalogues
    cross join {{ ref('stg_settings') }} as settings
),

windows as (
    select distinct
        catalogues.catalogue,
        starts.first_year::integer as first_year,
        catalogues.last_year,
        starts.first_year = catalogues.first_year as is_whole,
        starts.first_year = starts.main_year as is_main
    from starts
    inner join {{ ref('int_catalogues') }} as catalogues using (catalogue)
    where starts.first_year between catalogues.first_year and catalogues.last_year
),

populations as (
    select
        catalogues.catalogue,
        tabulated.first_year,
        tabulated.last_year,
        tabulated.population
    from {{ ref('int_population_spans') }} as tabulated
    cross join {{ ref('int_catalogues') }} as catalogues
    union
    select
        catalogue,
        start_year as first_year,
        start_year as last_year,
        population
    from {{ ref('int_wars') }}
    where is_used
),

-- A cut at a raw toll is highest, once rescaled, in the year with the fewest people.
fewest_people as (
    select
        windows.*,
        min(populations.population) as population
    from windows
    inner join populations
        on
            windows.catalogue = populations.catalogue
            and windows.first_year <= populations.last_year
            and windows.last_year >= populations.first_year
    group by all
)

select
    windows.catalogue,
    scales.scale,
    windows.first_year,
    windows.last_year,
    windows.is_whole,
    windows.is_main,
    catalogues.complete_above_is_assumed,
    scales.scale = 'raw' as is_raw,
    if(is_raw, catalogues.raw_threshold, catalogues.rescaled_threshold) as study_threshold,
    if(
        is_raw,
        catalogues.complete_above,
        ceil(catalogues.complete_above * (settings.reference_population / windows.population))
    ) as highest_cut,
    greatest(study_threshold, highest_cut) as complete_threshold
from fewest_people as windows
inner join {{ ref('int_catalogues') }} as catalogues using (catalogue)
cross join (values ('raw'), ('rescaled'), ('dual')) as scales (scale)
cross join {{ ref('stg_settings') }} as settings
