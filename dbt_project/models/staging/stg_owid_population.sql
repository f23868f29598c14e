-- Our World in Data's file holds several authors' series, told apart by `Entity`. We use its own.
select
    file_id,
    row_number,
    {{ cell('year') }} as year,
    {{ cell('world_population_over_12000_years_various_sources_2016') }} as population,
    coalesce({{ cell('entity') }} = 'Our World In Data', false) as is_used
from {{ ref('raw_rows') }}
where layout = 'owid_population' and problem is null
