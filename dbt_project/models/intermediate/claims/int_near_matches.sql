{% set most_labels = 2000 %}

with uses as (
    select
        kind,
        label,
        count(*) as claims,
        arg_min(claim_id, (record_id, claim_id)) as claim_id
    from {{ ref('int_screened_claims') }}
    unpivot (label for kind in (source, venue, {{ series_labels() }}))
    where set_aside_as is null
    group by kind, label
),

spellings as (
    select distinct
        kind,
        label,
        origin in ('study', 'layout') as is_declared,
        lower(unnest(spellings)) as spelling
    from {{ ref('int_labels') }}
),

-- Numbers and short words tell labels apart on purpose: Side A and Side B, T-72 and T-73.
labels as (
    select
        known.kind,
        known.label,
        uses.claim_id,
        known.is_declared,
        regexp_replace(known.spelling, '[^\pL\pN]', '', 'g') as letters,
        regexp_replace(known.spelling, '\pN|(^| )\pL\pL?( |$)', '', 'g') as words,
        row_number() over (
            partition by known.kind
            order by known.is_declared desc, uses.claims desc, uses.claim_id asc
        ) as place
    from spellings as known
    left join uses on known.kind = uses.kind and known.label = uses.label
    where known.is_declared or uses.claims > 0
    qualify place <= {{ most_labels }}
)

select
    rare.claim_id,
    'near_match' as flag,
    format(
        'The {} {} is kept apart from {}. If they are one, list it under `aliases`; '
        || 'if not, declare it in study.yml.',
        rare.kind, rare.label, arg_min(usual.label, usual.place)
    ) as detail
from labels as rare
inner join labels as usual on rare.kind = usual.kind and rare.place > usual.place
where
    not rare.is_declared
    and case
        when rare.letters = usual.letters then rare.letters != ''
        when rare.words = usual.words or length(usual.letters) < 4 then false
        when abs(length(rare.letters) - length(usual.letters)) > 1 then false
        -- The distance counts bytes, and a letter outside ASCII has two or more.
        else
            damerau_levenshtein(rare.letters, usual.letters)
            <= ceil(strlen(usual.letters) / length(usual.letters) - 0.5)
    end
group by rare.claim_id, rare.kind, rare.label
