with cells as (
    {{ filled_cells(['start_year', 'end_year', 'year']) }}
),

-- `c. 475 BC`, `1810s` and `1660 or 1648` are read as their first year, and marked as approximate.
split as (
    select
        *,
        regexp_extract(
            replace(lower(text), '−', '-'),
            '^(c\.|ca\.|circa|~)? ?(?:ad )?(-?\d{1,5})(?:\.0+)?(s)? ?(?:(bce?)|ad|ce)?( or \d+)?$',
            ['circa', 'digits', 'decade', 'before_christ', 'alternative']
        ) as parts,
        try_cast(parts['digits'] as integer) as written
    from cells
)

select
    {{ cell_columns() }},
    case when parts['before_christ'] != '' then -abs(written) else written end as parsed,
    concat(parts['circa'], parts['decade'], parts['alternative']) != '' as is_approximate,
    case
        when parsed is null and not (field = 'end_year' and lower(text) in ('present', 'ongoing'))
            then 'It is not a year. Write it like 1914 or 264 BC.'
    end as problem
from split
