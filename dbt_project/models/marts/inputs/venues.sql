select
    venue,
    count(*) as claims
from {{ ref('claims') }}
where venue is not null
group by venue
order by venue
