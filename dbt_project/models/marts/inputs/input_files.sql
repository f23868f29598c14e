with rows_read as (
    select distinct
        file_id,
        row_number
    from {{ ref('raw_rows') }}
    where row_number is not null
),

flagged as (
    select
        file_id,
        row_number,
        bool_or(is_set_aside) as has_reason
    from {{ ref('int_flags') }}
    group by file_id, row_number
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
    count(*) filter (where flagged.has_reason and used.row_number is null) as rows_set_aside,
    count(flagged.row_number) as rows_flagged
from {{ ref('raw_files') }} as files
inner join rows_read using (file_id)
left join {{ ref('int_used_rows') }} as used using (file_id, row_number)
left join flagged using (file_id, row_number)
group by all
order by files.file_id
