with flagged as (
    select distinct
        file_id,
        row_number
    from {{ ref('int_flags') }}
)

select
    files.file_id,
    files.file,
    files.layout,
    files.sha256,
    files.url,
    files.credit,
    count(*) as rows_read,
    count(used.row_number) as rows_used,
    count(flagged.row_number) as rows_flagged
from {{ ref('raw_files') }} as files
inner join {{ ref('raw_rows') }} using (file_id)
left join {{ ref('int_used_rows') }} as used using (file_id, row_number)
left join flagged using (file_id, row_number)
group by all
order by files.file_id
