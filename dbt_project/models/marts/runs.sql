-- These refs make it run after the fits, so that `finished_at` comes after them.
-- depends_on: {{ ref('loss_draws') }}, {{ ref('fit_tail') }}, {{ ref('fit_validation') }}
{% set format_version = 1 %}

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
    {{ format_version }} as format_version,
    versions,
    settings,
    seed,
    (select json_group_object(files.file, files.sha256)::varchar from files) as input_checksums,
    '{{ run_started_at }}'::timestamptz at time zone 'UTC' as started_at,
    now() at time zone 'UTC' as finished_at
from {{ ref('stg_settings') }}
