select
    figure_id as claim_id,
    * exclude (claim_id, figure_id)
from {{ ref('int_used_claims') }}
order by figure_id::integer
