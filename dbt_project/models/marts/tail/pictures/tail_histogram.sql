{% set bins_a_decade = 4 %}

with binned as (
    select
        catalogue,
        scale,
        floor(log10(greatest(deaths, 1)) * {{ bins_a_decade }} + 1e-9) as bin,
        count(*) as wars
    from {{ ref('int_tail_wars') }}
    where variant = 'all'
    group by all
)

select
    catalogue,
    scale,
    if(bin = 0, 0, 10 ^ (bin / {{ bins_a_decade }})) as toll_from,
    10 ^ ((bin + 1) / {{ bins_a_decade }}) as toll_to,
    wars
from binned
order by catalogue, scale, bin
