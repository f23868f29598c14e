select
    biases.source_group,
    {{ series_labels('series') }},
    biases.* exclude (source_group, series_id),
    count(*) as claims
from {{ table_of(ref('fit_losses'), 'biases') }} as biases
inner join {{ ref('int_used_claims') }} using (source_group, series_id)
inner join {{ ref('series') }} as series using (series_id)
group by all
order by all
