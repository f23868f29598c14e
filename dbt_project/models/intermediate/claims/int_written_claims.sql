-- A range is two claims: a minimum and a maximum.
with claims as (
    select
        * replace (unnest(if(count_high > count, ['min', 'max'], [bound])) as bound),
        case when count_high > count then [count, count_high] end as written_range
    from {{ ref('int_claim_rows') }}
)

select
    concat_ws('-', claims.file_id, claims.row_number, claims.wide_column, claims.bound) as claim_id,
    claims.* replace (
        coalesce(claims.written_range[if(claims.bound = 'min', 1, 2)], claims.count) as count
    ),
    files.file,
    files.layout
from claims
inner join {{ ref('raw_files') }} as files using (file_id)
