-- Wikipedia's list of wars by death toll. A toll is one figure, a floor or a range, and may be
-- followed by footnote marks and a remark in parentheses. A name is not a key.
{% set toll = "regexp_replace(cells['quantity_outcome_1'], '(?s)[\\[(].*', '')" %}

select
    file_id,
    row_number,
    {{ cell('event') }} as name,
    {{ cell('timepoint_start') }} as start_year,
    {{ cell('timepoint_end') }} as end_year,
    {{ clean_text(toll) }} as mid,
    nullif(regexp_extract({{ cell('comment') }}, 'Part of (?:the )?([^,.;]+)', 1), '') as part_of,
    map {
        'name': 'Event', 'start_year': 'Timepoint start', 'end_year': 'Timepoint end',
        'mid': 'Quantity outcome 1'
    } as headers
from {{ ref('raw_rows') }}
where layout = 'wikipedia' and problem is null
