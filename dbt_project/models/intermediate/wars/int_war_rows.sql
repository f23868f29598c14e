with stated as (
    select
        text_rows.file_id,
        text_rows.row_number,
        files.catalogue,
        files.layout != 'wars' as is_from_publisher,
        text_rows.name,
        text_rows.part_of,
        text_rows.war_key,
        start_year_cell.parsed as start_year,
        end_year_cell.parsed as end_year,
        population_cell.parsed as own_population,
        mid_cell.range_top is not null as mid_is_range,
        coalesce(low_cell.parsed, case when mid_is_range then mid_cell.parsed end) as stated_low,
        case
            when not mid_is_range then mid_cell.parsed
            when coalesce(low_cell.parsed, high_cell.parsed) is not null
                then (mid_cell.parsed + mid_cell.range_top) / 2
        end as stated_mid,
        coalesce(high_cell.parsed, mid_cell.range_top) as stated_high,
        start_year_cell.is_approximate or end_year_cell.is_approximate as has_approximate_year,
        coalesce(high_cell.is_floor, mid_cell.is_floor, stated_low is not null) as is_floor,
        coalesce(low_cell.is_ceiling, mid_cell.is_ceiling, stated_high is not null) as is_ceiling
    from {{ ref('int_readable_rows') }} as text_rows
    inner join {{ ref('raw_files') }} as files using (file_id)
    {{ join_parsed(ref('int_years'), 'start_year') }}
    {{ join_parsed(ref('int_years'), 'end_year') }}
    {{ join_parsed(ref('int_quantities'), 'low') }}
    {{ join_parsed(ref('int_quantities'), 'mid') }}
    {{ join_parsed(ref('int_quantities'), 'high') }}
    {{ join_parsed(ref('int_quantities'), 'population') }}
    where text_rows.holds = 'wars'
),

-- A missing mid is the mean of low and high, and a missing low or high is the mid.
filled as (
    select
        * exclude (mid_is_range, stated_low, stated_mid, stated_high),
        coalesce(stated_mid, (stated_low + stated_high) / 2, stated_low, stated_high) as mid,
        coalesce(stated_low, mid) as low,
        coalesce(stated_high, mid) as high,
        is_from_publisher and mid not between low and high as is_disordered
    from stated
)

-- Rows with one key are one war, placed on its first row. If some lack a toll, the sum is a floor.
select
    file_id,
    catalogue,
    min(row_number) as row_number,
    list(row_number order by row_number) as row_numbers,
    arg_min(name, row_number) as name,
    arg_min(part_of, row_number) as part_of,
    min(start_year) as start_year,
    case when count(end_year) = count(*) then max(end_year) end as end_year,
    arg_min(own_population, row_number) as own_population,
    bool_or(has_approximate_year) as has_approximate_year,
    bool_or(is_floor) or count(mid) between 1 and count(*) - 1 as is_floor,
    bool_or(is_ceiling) as is_ceiling,
    sum(mid) as mid,
    -- In a user's own file, tolls out of order stay so, and the gate refuses them.
    bool_or(is_disordered) as has_disordered_tolls,
    sum(if(is_disordered, least(low, mid, high), low)) as low,
    sum(if(is_disordered, greatest(low, mid, high), high)) as high
from filled
group by file_id, catalogue, war_key, case when war_key is null then row_number end
