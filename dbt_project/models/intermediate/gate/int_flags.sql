select * from {{ ref('int_claim_flags') }}

union all by name

select
    file_id,
    row_number,
    claim_id,
    if(is_denied, 'denied_jump', 'unconfirmed_jump') as flag,
    false as is_set_aside,
    report || if(
        is_denied,
        ', but other sources of those days show no such jump. It is not counted.',
        '. No other source confirms or denies it, so it is counted.'
    ) as detail
from {{ ref('int_jumps') }}
where is_denied or is_large

union all by name

select * from {{ ref('int_war_flags') }}

union all by name

-- A published file's other columns are left out by design.
select
    records.file_id,
    records.row_number,
    records.flag,
    records.row_number is not null as is_set_aside,
    records.detail
from {{ ref('raw_rows') }} as records
inner join {{ ref('raw_files') }} as files using (file_id)
where records.flag is not null and (records.row_number is not null or files.url is null)
