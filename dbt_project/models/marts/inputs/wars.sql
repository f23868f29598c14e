select
    wars.war_id,
    wars.catalogue,
    wars.name,
    wars.start_year,
    wars.end_year,
    wars.part_of,
    {% for scale in ['raw', 'rescaled', 'dual'] %}
        wars.{{ scale }}_low,
        wars.{{ scale }}_mid,
        wars.{{ scale }}_high,
    {% endfor %}
    wars.is_floor,
    wars.population,
    wars.population_source,
    wars.is_used,
    files.file,
    wars.row_number
from {{ ref('int_wars') }} as wars
inner join {{ ref('raw_files') }} as files on wars.file_id = files.file_id
cross join {{ ref('int_gate') }}
order by wars.file_id, wars.row_number
