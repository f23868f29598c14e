-- A lookup keeps the fit's order of rows. A join would need a sort, at four times the memory.
with labels as (
    select map(list(series.series_id), list(series)) as by_key from {{ ref('series') }} as series
),

draws as (
    select
        draws.*,
        labels.by_key[draws.series_id] as series
    from {{ table_of(ref('fit_losses'), 'draws') }} as draws
    cross join labels
)

select
    draws.draw,
    {{ series_labels('draws.series') }},
    draws.date,
    draws.daily,
    draws.cumulative
from draws
