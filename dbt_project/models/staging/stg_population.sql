select
    file_id,
    row_number,
    {{ cell('year') }} as year,
    {{ cell('population') }} as population,
    true as is_used
from {{ ref('raw_rows') }}
where layout = 'population' and problem is null
