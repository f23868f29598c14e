select
    coalesce(files.file, 'study.yml') as file,
    flags.row_number,
    flags.claim_id,
    flags.flag,
    flags.is_set_aside,
    flags.detail
from {{ ref('int_flags') }} as flags
left join {{ ref('raw_files') }} as files on flags.file_id = files.file_id
cross join {{ ref('int_gate') }}
order by flags.file_id, flags.row_number, flags.flag, flags.detail, flags.claim_id
