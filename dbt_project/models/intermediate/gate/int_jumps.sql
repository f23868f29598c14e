select
    claims.claim_id,
    claims.file_id,
    files.file,
    claims.row_number,
    claims.series_id,
    claims.is_verified,
    verdicts.is_denied,
    verdicts.is_large,
    verdicts.rise,
    format(
        '{} reports {:,} new losses for {} {} {}',
        claims.source, verdicts.rise, {{ series_name('claims') }},
        if(verdicts.days = 1, 'on', format('in the {:,} days to', verdicts.days)), claims.date
    ) as report
from {{ ref('int_jump_verdicts') }} as verdicts
inner join {{ ref('int_claims') }} as claims on verdicts.claim_id = claims.claim_id
inner join {{ ref('raw_files') }} as files on claims.file_id = files.file_id
