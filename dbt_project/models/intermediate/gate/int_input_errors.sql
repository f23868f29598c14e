select * from {{ ref('int_row_errors') }}

union all by name

select
    file,
    row_number,
    concat(
        report, ', but other sources of those days show no such jump. It is verified, so it would ',
        'become a floor. If it is a typo, correct it. If it is right, add ',
        '`rules: [{where: {file: ', to_json(file), ', row: ', row_number, '}, confirmed: true}]` ',
        'to study.yml.'
    ) as problem
from {{ ref('int_jumps') }}
where is_denied and is_verified
