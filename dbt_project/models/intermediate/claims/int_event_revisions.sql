-- Of the rows that share an event's id, the one that was reported last is kept, or else the one
-- that was read last. Both ends of a range are kept or replaced together.
{% set event = 'source, series_id, claim_kind, added_part, event_id, added_on' %}

with claims as (
    select
        *,
        -- Bodies from one event can be found on several days.
        case when claim_kind = 'backdated' then date end as added_on
    from {{ ref('int_scoped_claims') }}
    where
        claim_kind != 'count' and event_id is not null and set_aside_as is null
        and claim_id not in (select revised.claim_id from {{ ref('int_revisions') }} as revised)
),

event_rows as (
    select
        {{ event }},
        max(reported_on) as reported_on,
        max(record_id) as record_id,
        list(claim_id order by claim_id) as claim_ids,
        list_sort(list((first_date, date, bound = 'max', count, written_range))) as figures
    from claims
    group by {{ event }}, file_id, row_number
),

compared as (
    select
        claim_ids,
        event_id,
        first_value(claim_ids[1]) over latest_first as latest_claim_id,
        figures != first_value(figures) over latest_first as disagrees
    from event_rows
    window latest_first as (
        partition by {{ event }} order by reported_on desc nulls last, record_id desc
    )
)

select
    unnest(claim_ids) as claim_id,
    format('claim {}, a later row for the event {}', latest_claim_id, event_id) as revised_by
from compared
where disagrees
