select
    entry.key as catalogue,
    (entry.value ->> 'first_year')::integer as first_year,
    (entry.value ->> 'last_year')::integer as last_year,
    (entry.value ->> 'complete_above')::double as complete_above,
    (entry.value ->> 'raw_threshold')::double as raw_threshold,
    (entry.value ->> 'rescaled_threshold')::double as rescaled_threshold
from {{ ref('raw_study') }} as study
cross join json_each(study.settings, '$.catalogues') as entry
