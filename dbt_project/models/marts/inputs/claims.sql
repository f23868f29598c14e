-- depends_on: {{ ref('int_input_errors') }}
select
    claims.claim_id,
    claims.date,
    claims.start_date,
    claims.period,
    claims.source,
    claims.source_group,
    claims.venue,
    claims.side,
    claims.category,
    claims.count::bigint as count,
    claims.bound,
    claims.reported_on,
    claims.url,
    claims.is_used,
    files.file,
    claims.row_number
from {{ ref('int_claims') }} as claims
inner join {{ ref('raw_files') }} as files on claims.file_id = files.file_id
order by claims.file_id, claims.row_number, claims.count
