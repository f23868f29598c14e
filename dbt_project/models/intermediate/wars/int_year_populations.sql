with years as (
    select start_year as year from {{ ref('int_war_rows') }}
    union
    select first_year as year from {{ ref('int_catalogues') }}
)

-- The nearest tabulated year, and the earlier one on a tie.
select
    years.year,
    tabulated.population,
    tabulated.population_source,
    greatest(
        0,
        min(tabulated.year) over by_year - years.year,
        years.year - max(tabulated.year) over by_year
    ) as years_past_table
from years
cross join {{ ref('int_population') }} as tabulated
window by_year as (partition by years.year)
qualify row_number() over (by_year order by abs(tabulated.year - years.year), tabulated.year) = 1
