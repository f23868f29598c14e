select * from {{ ref('int_conflict') }}
