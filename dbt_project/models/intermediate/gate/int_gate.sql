-- One row if the study has no fault. Otherwise an error that lists the faults.
{% set most_shown = 200 %}

with faults as (
    select
        concat(
            '- ', file, ', row ' || row_number, ', column ' || column_name,
            ', value "' || left(cell_value, 80) || '"', ': ', problem
        ) as line,
        row_number() over (order by file, row_number, column_name, problem) as place
    from {{ ref('int_input_errors') }}
),

report as (
    select
        count(*) as total,
        'intermediate.int_input_errors' as listed_in,
        string_agg(line, chr(10) order by place) filter (where place <= {{ most_shown }}) as listing
    from faults
)

select true as has_passed
from report
where case
    when total = 0 then true
    else error(concat_ws(
        chr(10),
        'The study has faults, so nothing was fitted.',
        listing,
        case
            when total > {{ most_shown }}
                then format('All {:,} are in {} in output/work/ledger.duckdb.', total, listed_in)
        end
    ))
end
