with last_run as (
    select * from {{ ref('int_last_build') }}
    where table_name = 'runs'
),

-- The three that are left out only ask for checks on a fit, or say where to run them.
changed as (
    select string_agg(earlier.key, ', ' order by earlier.key) as changed_settings
    from last_run
    cross join {{ ref('stg_settings') }} as this_run
    cross join json_each(last_run.settings) as earlier
    inner join json_each(this_run.settings) as later on earlier.key = later.key
    where
        earlier.value::varchar is distinct from later.value::varchar
        and earlier.key not in ('validate', 'sensitivity_sources', 'scheduler')
)

select
    last_run.finished_at as previous_built_at,
    changed.changed_settings,
    changed.changed_settings is not null
    or exists (select 1 from {{ ref('int_claim_differences') }}) as is_new
from last_run
cross join changed
