with parts as (
    select list([category, parent] order by category) as parents
    from {{ ref('int_category_parents') }}
    where parent is not null
)

select
    settings.model,
    conflict.start_date as start,
    conflict.end_date as "end",
    conflict.start_is_assumed,
    settings.estimate_to,
    parts.parents,
    settings.seed,
    settings.draws,
    settings.max_iterations
from {{ ref('stg_settings') }} as settings
cross join parts
left join {{ ref('int_conflict') }} as conflict on true
