with estimated as (
    select * from {{ ref('int_series') }}
    semi join {{ ref('fit_loss_estimates') }} using (series_id)
)

select
    series.series_id,
    {{ series_labels('series') }},
    parents.series_id as parent_id,
    exists (
        select 1 from estimated as parts
        where parts.parent_id = series.series_id
    ) as is_sum
from estimated as series
left join estimated as parents on series.parent_id = parents.series_id
order by {{ series_labels('series') }}
