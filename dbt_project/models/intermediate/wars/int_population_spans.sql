{% set far = 1000000 %}

-- Each year takes the nearest tabulated one, and the earlier on a tie.
select
    population,
    population_source,
    coalesce(floor((lag(year) over by_year + year) / 2) + 1, -{{ far }})::integer as first_year,
    coalesce(floor((lead(year) over by_year + year) / 2), {{ far }})::integer as last_year,
    min(year) over () as table_start,
    max(year) over () as table_end
from {{ ref('int_population') }}
window by_year as (order by year)
