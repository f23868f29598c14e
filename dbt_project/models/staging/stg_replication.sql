-- Radford et al.'s claims. Day 1 is 2022-02-24, sources are groups, and a range is two rows.
select
    file_id,
    row_number,
    coalesce(
        (date '2022-02-23' + try_cast(cells['days'] as smallint))::varchar, {{ cell('days') }}
    ) as date,
    {{ cell('time_frame') }} as period,
    {{ cell('claim_source') }} as source,
    {{ cell('loss_country') }} as side,
    {{ cell('category') }} as category,
    {{ cell('loss_count') }} as count,
    case concat({{ cell('minimum') }}, ', ', {{ cell('maximum') }})
        when '0, 0' then 'point'
        when '1, 0' then 'min'
        when '0, 1' then 'max'
        else concat(cells['minimum'], ', ', cells['maximum'])
    end as bound,
    map {
        'date': 'days', 'period': 'time_frame', 'source': 'claim_source', 'side': 'loss_country',
        'count': 'loss_count', 'bound': 'minimum, maximum'
    } as headers
from {{ ref('raw_rows') }}
where layout = 'replication' and problem is null
