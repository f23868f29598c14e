select
    diagnostics.*,
    fit.is_reused
from {{ ref('fit_loss_diagnostics') }} as diagnostics
cross join {{ ref('fit_losses') }} as fit
