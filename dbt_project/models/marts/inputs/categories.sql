select
    claims.category,
    labels.parent,
    count(*) as claims
from {{ ref('claims') }} as claims
inner join {{ ref('int_labels') }} as labels
    on labels.kind = 'category' and lower(claims.category) = labels.label_key
group by claims.category, labels.parent
order by claims.category
