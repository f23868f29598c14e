select text_rows.*
from {{ ref('stg_rows') }} as text_rows
anti join {{ ref('int_unreadable') }} using (record_id)
where not text_rows.has_no_count
