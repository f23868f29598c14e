with files as (
    select distinct
        file,
        sha256
    from {{ ref('input_files') }}
    order by file
)

select
    study,
    is_simulated,
    format_version::integer as format_version,
    versions,
    settings,
    seed,
    (select json_group_object(files.file, files.sha256)::varchar from files) as input_checksums,
    '{{ run_started_at }}'::timestamptz at time zone 'UTC' as started_at,
    greatest(
        {% for fit in [ref('fit_losses'), ref('fit_tail'), ref('fit_validation')] %}
            (select fit.finished_at from {{ fit }} as fit){{ ',' if not loop.last }}
        {% endfor %}
    ) as finished_at
from {{ ref('stg_settings') }}
