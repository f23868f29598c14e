with excesses as (
    select
        wars.catalogue,
        wars.scale,
        wars.war_id,
        wars.name,
        wars.start_year,
        wars.deaths as toll,
        fits.n,
        (wars.deaths - fits.threshold) / fits.sigma as scaled,
        if(fits.xi = 0, scaled, ln(1 + fits.xi * scaled) / fits.xi) as residual,
        row_number() over (
            partition by wars.catalogue, wars.scale
            order by wars.deaths, wars.tie_break, wars.war_id
        ) as place
    from {{ ref('int_tail_wars') }} as wars
    inner join {{ ref('tail_fits') }} as fits using (catalogue, scale)
    where
        wars.variant = 'all' and wars.mid > fits.threshold
        and fits.toll = 'mid' and fits.xi is not null
)

select
    catalogue,
    scale,
    war_id,
    name,
    start_year,
    toll,
    count(*) over (partition by catalogue, scale order by toll desc) / n as empirical_survival,
    exp(-residual) as fitted_survival,
    residual,
    {{ exponential_quantile('place', 'n') }} as exponential_quantile
from excesses
order by catalogue, scale, place
