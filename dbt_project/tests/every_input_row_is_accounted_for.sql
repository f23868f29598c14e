-- Each row that was read is used, or is set aside with a reason in `input_flags`.
select
    raw_rows.file_id,
    raw_rows.row_number
from {{ ref('raw_rows') }} as raw_rows
inner join {{ ref('raw_files') }} as files on raw_rows.file_id = files.file_id
anti join {{ ref('int_used_rows') }} as used
    on raw_rows.file_id = used.file_id and raw_rows.row_number = used.row_number
anti join {{ ref('input_flags') }} as flags
    on files.file = flags.file and raw_rows.row_number = flags.row_number and flags.is_set_aside
where raw_rows.row_number is not null
