select * from {{ ref('int_claim_flags') }}

union all by name

select * from {{ ref('int_war_flags') }}

union all by name

-- A published file's other columns are left out by design.
select
    records.file_id,
    records.row_number,
    records.flag,
    records.row_number is not null as is_set_aside,
    records.detail
from {{ ref('raw_rows') }} as records
inner join {{ ref('raw_files') }} as files using (file_id)
where records.flag is not null and (records.row_number is not null or files.url is null)
