-- depends_on: {{ ref('int_input_errors') }}
select
    claims.claim_id,
    claims.date,
    claims.start_date,
    claims.period,
    claims.event_id,
    claims.covers_from,
    claims.covers_to,
    claims.source,
    claims.source_group,
    claims.source_kind,
    claims.source_side,
    claims.voice,
    claims.venue,
    claims.side,
    claims.category,
    claims.count::bigint as count,
    claims.bound,
    claims.is_range,
    claims.reported_on,
    claims.url,
    claims.is_verified,
    case when claims.is_verified then claims.sees[1] end as least_seen,
    case when claims.is_verified then claims.sees[2] end as most_seen,
    claims.is_spike,
    claims.is_confirmed,
    claims.is_used,
    claims.set_aside_as,
    files.file,
    claims.row_number
from {{ ref('int_claims') }} as claims
inner join {{ ref('raw_files') }} as files on claims.file_id = files.file_id
order by claims.record_id, claims.count, claims.claim_id
