select
    label as category,
    parent
from {{ ref('int_labels') }}
where kind = 'category' and label_key = lower(label)
