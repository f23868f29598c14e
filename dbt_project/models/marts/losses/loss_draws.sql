select
    {{ series_labels('series') }},
    draws.* exclude (series_id)
from {{ table_of(ref('fit_losses'), 'draws') }} as draws
inner join {{ ref('series') }} as series using (series_id)
