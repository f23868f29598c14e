select
    file_id,
    row_number,
    {{ cell('name') }} as name,
    {{ cell('start_year') }} as start_year,
    {{ cell('end_year') }} as end_year,
    {{ cell('low') }} as low,
    {{ cell('mid') }} as mid,
    {{ cell('high') }} as high,
    {{ cell('population') }} as population,
    {{ cell('part_of') }} as part_of
from {{ ref('raw_rows') }}
where layout = 'wars' and problem is null
