-- Spellings that differ only in case are one label. A declared one wins, then the commonest.
with declared as (
    select * from {{ ref('raw_labels') }}
    where origin != 'usual'
),

spellings as (
    select
        kind,
        label,
        origin,
        unnest(spellings) as spelling
    from declared
),

candidates as (
    select
        kind,
        lower({{ clean_text('spelling') }}) as label_key,
        label,
        case when origin = 'mention' then 3 else 1 end as priority,
        0 as uses
    from spellings
    union all
    select
        kind,
        lower(spelling) as label_key,
        spelling as label,
        2 as priority,
        count(*) as uses
    from {{ ref('int_claim_labels') }}
    group by kind, spelling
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
    declared.origin,
    parents.label as parent,
    leaders.label as follows,
    voices.label as voice,
    declared.source_kind,
    sides.label as source_side,
    coalesce(declared.is_mixed, false) as is_mixed
from chosen
left join declared on chosen.kind = declared.kind and lower(chosen.label) = lower(declared.label)
left join {{ ref('raw_labels') }} as usual
    on usual.origin = 'usual' and chosen.kind = usual.kind and lower(chosen.label) = usual.label
left join chosen as parents
    on
        chosen.kind = parents.kind
        and lower(coalesce(declared.parent, usual.parent)) = parents.label_key
left join chosen as leaders
    on leaders.kind = 'source' and lower(declared.follows) = leaders.label_key
left join chosen as voices on voices.kind = 'source' and lower(declared.voice) = voices.label_key
left join chosen as sides on sides.kind = 'side' and lower(declared.source_side) = sides.label_key
