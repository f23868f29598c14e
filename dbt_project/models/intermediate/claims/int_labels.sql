-- Spellings that differ only in case are one label. The settings' one wins, then the commonest.
with aliases as (
    select
        kind,
        label,
        unnest(list_append(aliases, label)) as alias
    from {{ ref('stg_label_settings') }}
),

candidates as (
    select
        kind,
        lower({{ clean_text('alias') }}) as label_key,
        label,
        1 as priority,
        0 as uses
    from aliases
    union all
    select
        kind,
        lower(spelling) as label_key,
        spelling as label,
        2 as priority,
        count(*) as uses
    from {{ ref('int_claim_labels') }}
    group by kind, spelling
    union all
    select
        kind,
        lower(parent) as label_key,
        parent as label,
        3 as priority,
        0 as uses
    from {{ ref('stg_label_settings') }}
    where parent is not null
),

chosen as (
    select
        kind,
        label_key,
        first(label order by priority asc, uses desc, label asc) as label
    from candidates
    group by kind, label_key
)

select
    chosen.kind,
    chosen.label_key,
    chosen.label,
    coalesce(given_parents.label, usual_parents.label) as parent
from chosen
left join {{ ref('stg_label_settings') }} as settings
    on chosen.kind = settings.kind and chosen.label = settings.label
left join chosen as given_parents
    on chosen.kind = given_parents.kind and lower(settings.parent) = given_parents.label_key
left join {{ ref('category_parents') }} as usual
    on chosen.kind = 'category' and lower(chosen.label) = usual.category
left join chosen as usual_parents
    on chosen.kind = usual_parents.kind and usual.parent = usual_parents.label_key
