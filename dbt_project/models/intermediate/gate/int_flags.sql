select * from {{ ref('int_claim_flags') }}

union all by name

select * from {{ ref('int_war_flags') }}

union all by name

select distinct
    raw_rows.file_id,
    'ignored_columns' as flag,
    false as is_set_aside,
    format('These columns of {} are not read: {}.', files.file, raw_rows.ignored_columns) as detail
from {{ ref('raw_rows') }} as raw_rows
inner join {{ ref('raw_files') }} as files using (file_id)
where raw_rows.ignored_columns is not null and files.url is null
