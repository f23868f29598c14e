with wars as (
    select
        file_id,
        row_number,
        name,
        start_year,
        population,
        raw_low as low,
        raw_mid as mid,
        raw_high as high,
        year(current_date + 1) as this_year,
        case when is_used then years_past_table end as years_past_table,
        case when is_used then greatest(raw_high, rescaled_high) end as largest_toll,
        upper_bound
    from {{ ref('int_wars') }}
)

select
    wars.*,
    wars.population / coarse.population as times_usual_population
from wars
asof left join {{ ref('coarse_world_population') }} as coarse on wars.start_year >= coarse.year
