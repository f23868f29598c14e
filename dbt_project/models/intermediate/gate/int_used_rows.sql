select
    file_id,
    row_number
from {{ ref('int_claims') }}
where is_used
union
select
    file_id,
    unnest(row_numbers) as row_number
from {{ ref('int_wars') }}
where is_used
union
select
    file_id,
    row_number
from {{ ref('int_population') }}
where file_id is not null
