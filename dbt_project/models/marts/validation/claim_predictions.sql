select
    claims.claim_id,
    claims.count,
    predictions.median,
    predictions.lower,
    predictions.upper,
    claims.count not between floor(predictions.lower) and ceil(predictions.upper) as is_surprising
from {{ ref('int_used_claims') }} as claims
inner join {{ ref('fit_loss_predictions') }} as predictions
    on claims.figure_id = predictions.claim_id
order by claims.figure_id::integer
