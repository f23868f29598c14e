select
    {{ series_labels('series') }},
    floors.* exclude (series_id)
from {{ table_of(ref('fit_losses'), 'floors') }} as floors
inner join {{ ref('series') }} as series using (series_id)
order by {{ series_labels('series') }}, floors.date, floors.source
