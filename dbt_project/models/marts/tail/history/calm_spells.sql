with spells as (
    select
        windows.catalogue,
        windows.scale,
        tolls.toll,
        windows.first_year,
        windows.last_year,
        count(*) as n,
        max(wars.start_year) as last_war_year
    from {{ ref('int_tail_windows') }} as windows
    cross join unnest({{ large_tolls() }}) as tolls (toll)
    inner join {{ ref('int_tail_wars') }} as wars
        on
            windows.catalogue = wars.catalogue and windows.scale = wars.scale
            and windows.first_year <= wars.start_year and tolls.toll <= round(wars.deaths)
    where windows.is_main and wars.variant = 'all' and tolls.toll >= windows.highest_cut
    group by all
)

-- At a constant rate, all n wars fall in the first part of a period with chance (its share)^n.
select
    *,
    last_year - last_war_year as years_calm,
    ((last_war_year - first_year + 1) / (last_year - first_year + 1)) ^ n as p_value,
    ceil((last_war_year - first_year + 1) * (20 ^ (1 / n) - 1))::integer as years_needed
from spells
order by catalogue, scale, toll
