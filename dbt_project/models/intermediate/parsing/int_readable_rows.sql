select text_rows.*
from {{ ref('int_text_rows') }} as text_rows
anti join {{ ref('int_unreadable') }} using (file_id, row_number)
