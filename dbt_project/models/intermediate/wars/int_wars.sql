with screened as (
    select
        wars.*,
        catalogues.rescaled_threshold,
        concat_ws('-', wars.file_id, wars.row_number) as war_id,
        first_value(war_id) over same_war as first_war_id,
        case
            when wars.mid is null then 'no_toll'
            when wars.start_year not between catalogues.first_year and catalogues.last_year
                then 'outside_years'
            when first_war_id != war_id and not settings.count_repeats then 'repeat'
        end as set_aside_as
    from {{ ref('int_war_rows') }} as wars
    inner join {{ ref('int_catalogues') }} as catalogues using (catalogue)
    cross join {{ ref('stg_settings') }} as settings
    window same_war as (
        partition by
            wars.catalogue, lower(wars.name), wars.start_year, wars.end_year,
            wars.low, wars.mid, wars.high
        order by wars.file_id, wars.row_number
    )
),

placed as (
    select
        screened.*,
        screened.own_population is null as is_looked_up,
        coalesce(screened.own_population, tabulated.population) as population,
        if(is_looked_up, tabulated.population_source, 'own row') as population_source,
        case
            when is_looked_up
                then greatest(
                    0,
                    tabulated.table_start - screened.start_year,
                    screened.start_year - tabulated.table_end
                )
        end as years_past_table,
        settings.reference_population,
        settings.upper_bound
    from screened
    asof left join {{ ref('int_population_spans') }} as tabulated
        on screened.start_year >= tabulated.first_year
    cross join {{ ref('stg_settings') }} as settings
)

select
    * exclude (low, mid, high, own_population, is_looked_up),
    {% for toll in ['low', 'mid', 'high'] %}
        {{ toll }} as raw_{{ toll }},
        {{ toll }} * reference_population / nullif(population, 0) as rescaled_{{ toll }},
        {{ dual_toll('rescaled_' ~ toll, 'rescaled_threshold', 'upper_bound') }} as dual_{{ toll }},
    {% endfor %}
    set_aside_as is null as is_used
from placed
