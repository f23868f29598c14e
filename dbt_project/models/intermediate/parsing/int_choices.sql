with cells as (
    {{ filled_cells(['period', 'bound', 'source_kind', 'verified']) }}
),

meanings as (
    select
        field,
        string_agg(distinct meaning, ', ' order by meaning) as choices
    from {{ ref('vocabulary') }}
    group by field
)

select
    cells.record_id,
    cells.file_id,
    cells.row_number,
    cells.field,
    cells.text,
    vocabulary.meaning as parsed,
    case
        when vocabulary.meaning is null then 'Write one of: ' || meanings.choices || '.'
    end as problem
from cells
inner join meanings on cells.field = meanings.field
left join {{ ref('vocabulary') }} as vocabulary
    on cells.field = vocabulary.field and lower(cells.text) = vocabulary.spelling
