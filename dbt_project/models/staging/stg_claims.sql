select
    file_id,
    row_number,
    {{ cell('date') }} as date,
    {{ cell('start_date') }} as start_date,
    {{ cell('reported_on') }} as reported_on,
    {{ cell('period') }} as period,
    {{ cell('source') }} as source,
    {{ cell('source_kind') }} as source_kind,
    {{ cell('source_side') }} as source_side,
    {{ cell('venue') }} as venue,
    {{ cell('url') }} as url,
    {{ cell('side') }} as side,
    {{ cell('category') }} as category,
    {{ cell('count') }} as count,
    {{ cell('count_high') }} as count_high,
    {{ cell('bound') }} as bound
from {{ ref('raw_rows') }}
where layout = 'claims' and problem is null
