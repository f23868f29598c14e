select
    claims.claim_id,
    claims.count::bigint as count,
    predictions.median,
    predictions.lower,
    predictions.upper,
    claims.count not between floor(predictions.lower) and ceil(predictions.upper) as is_surprising
from {{ ref('int_used_claims') }} as claims
inner join {{ table_of(ref('fit_losses'), 'predictions') }} as predictions using (claim_key)
order by claims.claim_key
