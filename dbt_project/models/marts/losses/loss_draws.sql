select
    draws.draw,
    {{ series_labels('series') }},
    draws.date,
    draws.daily,
    draws.cumulative
from {{ table_of(ref('fit_losses'), 'draws') }} as draws
inner join {{ ref('series') }} as series using (series_id)
order by {{ series_labels('series') }}, draws.draw, draws.date
