select
    biases.*,
    count(claims.claim_id) as claims
from {{ ref('fit_loss_biases') }} as biases
inner join {{ ref('int_used_claims') }} as claims using (source_group, side, category)
group by all
order by biases.source_group, biases.side, biases.category
