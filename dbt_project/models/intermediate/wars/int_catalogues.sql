select
    wars.catalogue,
    coalesce(settings.first_year, min(wars.start_year)) as first_year,
    coalesce(settings.last_year, max(wars.start_year)) as last_year,
    coalesce(settings.complete_above, min(wars.mid)) as complete_above,
    settings.first_year is null as first_year_is_assumed,
    settings.last_year is null as last_year_is_assumed,
    settings.complete_above is null as complete_above_is_assumed,
    coalesce(settings.raw_threshold, any_value(study.raw_threshold)) as raw_threshold,
    coalesce(settings.rescaled_threshold, any_value(study.rescaled_threshold)) as rescaled_threshold
from {{ ref('int_war_rows') }} as wars
left join {{ ref('stg_catalogue_settings') }} as settings on wars.catalogue = settings.catalogue
cross join {{ ref('stg_settings') }} as study
group by
    wars.catalogue, settings.first_year, settings.last_year, settings.complete_above,
    settings.raw_threshold, settings.rescaled_threshold
