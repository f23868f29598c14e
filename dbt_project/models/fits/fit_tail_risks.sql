with risks as (
    select
        risks.*,
        windows.is_main,
        catalogues.first_year_is_assumed or catalogues.last_year_is_assumed as years_are_assumed,
        count(risks.xi) over (
            partition by risks.catalogue, risks.scale, risks.first_year, risks.threshold
        ) > 0 as has_fit
    from {{ table_of(ref('fit_tail'), 'risks') }} as risks
    inner join {{ ref('int_tail_windows') }} as windows using (catalogue, scale, first_year)
    inner join {{ ref('int_catalogues') }} as catalogues using (catalogue)
)

select
    * exclude (is_main, has_fit, years_are_assumed),
    -- The same fit heads every row of a catalogue: rescaled, since `arrivals_since`, at the lowest
    -- complete threshold. If that has too few wars, it is the next in this order.
    row_number() over (
        partition by catalogue, return_period, horizon, asked_toll
        order by has_fit desc, scale = 'raw', is_main desc, first_year asc, threshold asc
    ) = 1 as is_headline,
    nullif(concat_ws(
        ' ',
        case
            when constant_rate_is_rejected
                then 'A constant rate is rejected in these years, so this is only their average.'
        end,
        case
            when coalesce(return_period, horizon) > 4 * (last_year - first_year + 1)
                then 'It looks far past the few years that it rests on.'
        end,
        case when years_are_assumed then 'The years covered are taken from the wars listed.' end,
        case when fit_is_rejected then 'The Pareto form is rejected at this threshold.' end,
        case
            when is_complete is null
                then 'The catalogue is assumed to list every war over the threshold.'
        end
    ), '') as caveat
from risks
