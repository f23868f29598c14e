-- `US officials (via NYT)` names both a source and a venue.
{% set via = '(?i)^(.+?) ?\\((?:leak )?via (.+)\\)$' %}

with labels as (
    select
        record_id,
        regexp_replace(source, '{{ via }}', '\1') as source,
        coalesce(venue, nullif(regexp_extract(source, '{{ via }}', 2), '')) as venue,
        side,
        source_side,
        category
    from {{ ref('int_readable_rows') }}
    where holds = 'claims'
)

select
    record_id,
    field,
    replace(field, 'source_side', 'side') as kind,
    spelling
from labels
unpivot (spelling for field in (source, venue, side, source_side, category))
