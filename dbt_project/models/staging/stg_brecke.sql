-- Brecke's Conflict Catalog. Most conflicts have no toll, and none has a range.
select
    file_id,
    row_number,
    {{ cell('name') }} as name,
    {{ cell('startyear') }} as start_year,
    {{ cell('endyear') }} as end_year,
    {{ cell('totalfatalities') }} as mid,
    map {
        'name': 'Name', 'start_year': 'StartYear', 'end_year': 'EndYear', 'mid': 'TotalFatalities'
    } as headers
from {{ ref('raw_rows') }}
where layout = 'brecke' and problem is null
