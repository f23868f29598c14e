-- `int_series` also gives a parent with one part a remainder, which is not a declared part.
select
    series.series_id,
    series.parent_id,
    categories.parent as parent_category
from {{ ref('int_series') }} as series
inner join {{ ref('int_category_parents') }} as categories using (category)
where categories.parent is not null
