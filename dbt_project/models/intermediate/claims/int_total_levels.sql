select
    source,
    series_id,
    counts_from,
    bound,
    date,
    quantile_disc(count, 0.5) as level,
    lag(level) over by_date as previous,
    lag(level, 2) over by_date as second_previous,
    lead(level) over by_date as next,
    lead(level, 2) over by_date as second_next,
    date - lag(date) over by_date as days_since,
    median(level) over (by_date rows between 5 preceding and 1 preceding) as median_before,
    median(level) over (by_date rows between 1 following and 5 following) as median_after,
    row_number() over by_date as place
from {{ ref('int_compared_counts') }}
where is_total
group by source, series_id, counts_from, bound, date
window by_date as (partition by source, series_id, counts_from, bound order by date)
