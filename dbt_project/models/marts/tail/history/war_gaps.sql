with wars as (
    select
        wars.catalogue,
        wars.scale,
        wars.start_year,
        row_number() over in_time - 1 as place,
        wars.start_year - lag(wars.start_year) over in_time as gap
    from {{ ref('int_tail_wars') }} as wars
    inner join {{ ref('int_tail_windows') }} as windows using (catalogue, scale)
    where
        wars.variant = 'all' and windows.is_main
        and wars.start_year >= windows.first_year and wars.mid > windows.complete_threshold
    window in_time as (partition by wars.catalogue, wars.scale order by wars.start_year)
),

ranked as (
    select
        *,
        avg(gap) over by_scale as mean_gap,
        count(*) over by_scale as size,
        row_number() over (by_scale order by gap, place) as rank
    from wars
    where gap is not null
    window by_scale as (partition by catalogue, scale)
)

select
    * exclude (mean_gap, size, rank),
    mean_gap * {{ exponential_quantile('rank', 'size') }} as expected_gap
from ranked
order by catalogue, scale, place
