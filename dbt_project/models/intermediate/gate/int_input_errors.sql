with failures as (
    select * from {{ ref('int_expectation_results') }}
    where not success
),

offenders as (
    select
        * exclude (offenders),
        unnest(offenders) as offender
    from failures
),

errors as (
    select * from {{ ref('int_unreadable') }}

    union all by name

    select
        offender['file_id'] as file_id,
        offender['row_number'] as row_number,
        column_name as field,
        offender['text'] as text,
        description || ' ' || remedy as problem
    from offenders

    union all by name

    select format('{} This study has {}. {}', description, observed, remedy) as problem
    from failures
    where len(offenders) = 0
)

select
    coalesce(files.file, 'The study') as file,
    errors.row_number,
    coalesce(text_rows.headers[errors.field], errors.field) as column_name,
    errors.text as cell_value,
    errors.problem
from errors
left join {{ ref('raw_files') }} as files on errors.file_id = files.file_id
left join {{ ref('int_text_rows') }} as text_rows
    on errors.file_id = text_rows.file_id and errors.row_number = text_rows.row_number
