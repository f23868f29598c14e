with dated as (
    select
        catalogue,
        scale,
        deaths,
        unnest(['start', 'middle', 'end']) as dated_by,
        unnest([start_year, (start_year + end_year) / 2, end_year]) as year
    from {{ ref('int_tail_wars') }}
    where variant = 'all'
),

asked as (
    select
        windows.catalogue,
        windows.scale,
        datings.dated_by,
        tolls.toll,
        {{ is_complete('windows', 'tolls.toll') }} as is_complete
    from {{ ref('int_tail_windows') }} as windows
    cross join unnest(['start', 'middle', 'end']) as datings (dated_by)
    cross join unnest({{ large_tolls() }}) as tolls (toll)
    where windows.is_whole
),

gaps as (
    select
        asked.*,
        dated.year,
        dated.year - lag(dated.year) over (
            partition by asked.catalogue, asked.scale, asked.dated_by, asked.toll
            order by dated.year
        ) as gap
    from asked
    left join dated
        on
            asked.catalogue = dated.catalogue
            and asked.scale = dated.scale
            and asked.dated_by = dated.dated_by
            and asked.toll <= round(dated.deaths)
),

listed as (
    select
        * exclude (year, gap),
        count(year) as n,
        avg(gap) as mean_gap,
        list(gap order by gap) as gaps
    from gaps
    group by all
)

select
    * exclude (gaps),
    list_avg(list_transform(gaps, lambda gap: abs(gap - mean_gap))) as mean_absolute_deviation
from listed
order by all
