select
    label as category,
    parent
from {{ ref('int_labels') }}
where kind = 'category'
