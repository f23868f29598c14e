with gaps as (
    select
        catalogue,
        scale,
        place,
        count(*) over by_scale as size,
        gap - avg(gap) over by_scale as deviation,
        sum(gap * gap) over by_scale - sum(gap) over by_scale ^ 2 / size as squares
    from {{ ref('war_gaps') }}
    window by_scale as (partition by catalogue, scale)
)

select
    gaps.catalogue,
    gaps.scale,
    lags.lag,
    sum(gaps.deviation * later.deviation order by gaps.place) / nullif(gaps.squares, 0)
        as autocorrelation,
    1.96 / sqrt(gaps.size) as chance_bound
from gaps
cross join range(1, 21) as lags (lag)
inner join gaps as later
    on
        gaps.catalogue = later.catalogue and gaps.scale = later.scale
        and gaps.place + lags.lag = later.place
where lags.lag <= gaps.size / 4
group by gaps.catalogue, gaps.scale, lags.lag, gaps.squares, gaps.size
order by gaps.catalogue, gaps.scale, lags.lag
