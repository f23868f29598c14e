select
    study,
    settings,
    versions,
    (settings ->> 'simulated')::boolean as is_simulated,
    (settings ->> 'count_repeats')::boolean as count_repeats,
    (settings ->> 'start')::date as start_date,
    (settings ->> 'end')::date as end_date,
    (settings -> 'only_categories')::varchar[] as only_categories,
    (settings ->> 'model') as model,
    (settings ->> 'estimate_to')::date as estimate_to,
    case settings ->> 'validate'
        when 'true' then ['scores', 'sensitivity']
        when 'false' then []
        else [settings ->> 'validate']
    end as validations,
    (settings -> 'sensitivity_sources')::varchar[] as sensitivity_sources,
    (settings ->> 'scheduler') as scheduler,
    (settings ->> 'seed')::bigint as seed,
    (settings ->> 'draws')::integer as draws,
    (settings ->> 'max_iterations')::integer as max_iterations,
    (settings ->> 'raw_threshold')::double as raw_threshold,
    (settings ->> 'rescaled_threshold')::double as rescaled_threshold,
    (settings ->> 'arrivals_since')::integer as arrivals_since,
    (settings ->> 'change_year')::integer as change_year,
    (settings ->> 'resamples')::integer as resamples,
    (settings ->> 'reference_population')::double as reference_population,
    coalesce((settings ->> 'upper_bound')::double, reference_population) as upper_bound
from {{ ref('raw_study') }}
