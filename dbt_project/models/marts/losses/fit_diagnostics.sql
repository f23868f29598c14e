select
    diagnostics.*,
    fit.is_reused
from {{ table_of(ref('fit_losses'), 'diagnostics') }} as diagnostics
cross join {{ ref('fit_losses') }} as fit
