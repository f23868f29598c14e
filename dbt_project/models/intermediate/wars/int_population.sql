with given as (
    select
        text_rows.file_id,
        text_rows.row_number,
        year_cell.parsed as year,
        population_cell.parsed as population,
        files.file as population_source
    from {{ ref('int_readable_rows') }} as text_rows
    inner join {{ ref('raw_files') }} as files using (file_id)
    {{ join_parsed(ref('int_years'), 'year') }}
    {{ join_parsed(ref('int_quantities'), 'population') }}
    where text_rows.holds = 'population'
)

select * from given

union all by name

select
    year,
    population,
    'coarse built-in table' as population_source
from {{ ref('coarse_world_population') }}
where not exists (
    select 1 from {{ ref('raw_files') }} as files
    where files.layout like '%population'
)
