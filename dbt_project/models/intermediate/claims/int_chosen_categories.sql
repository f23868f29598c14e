-- A chosen category brings its parts and parents, and theirs, so that every sum still holds.
with recursive known as (
    select * from {{ ref('int_labels') }}
    where kind = 'category'
),

links as (
    select
        unnest([label, parent]) as category,
        unnest([parent, label]) as relative
    from known
    where parent is not null
),

choices as (
    select unnest(only_categories) as choice from {{ ref('stg_settings') }}
),

families as (
    select
        choices.choice,
        known.label as category
    from choices
    left join known on lower({{ clean_text('choices.choice') }}) = known.label_key
    union
    select
        families.choice,
        links.relative as category
    from families
    inner join links on families.category = links.category
)

select * from families
