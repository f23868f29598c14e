with doubts as (
    select * from {{ ref('int_claim_doubts') }}
    union all
    select * from {{ ref('int_label_doubts') }}
),

ruled_labels as (
    select distinct
        kind,
        label
    from {{ ref('int_claims') }}
    unpivot (label for kind in (source, {{ series_labels() }}))
)

select
    claims.file_id,
    claims.row_number,
    claims.claim_id,
    claims.set_aside_as as flag,
    true as is_set_aside,
    case claims.set_aside_as
        when 'before_start'
            then format(
                'Claims dated before {} are not used, and later totals are taken to run from then.',
                conflict.start_date
            )
        when 'after_end' then format('Not used: the conflict ends on {}.', conflict.end_date)
        when 'repeat' then format('Not used: it repeats claim {}.', claims.first_claim_id)
        when 'group_repeat'
            then format('Not used: it repeats claim {} from its group.', claims.first_claim_id)
        when 'copy' then format('Not used: it is a copy of claim {}.', claims.first_claim_id)
        when 'implied'
            then format('Not used: the total in claim {} already holds it.', claims.first_claim_id)
        when 'summed' then format('It is counted within claim {}.', claims.first_claim_id)
        when 'revised' then format('Not used: it is replaced by {}.', claims.revised_by)
        when 'other_category'
            then format('Not used: `only_categories` leaves out {}.', claims.category)
        when 'ruled_out' then 'Not used: ' || claims.set_aside
        when 'backdated'
            then 'Not used: the `paper` model cannot use backdated losses. The default model can.'
        when 'single_source'
            then format(
                'No estimates for {}: its claims all come from {}, so the model cannot tell '
                || 'losses from bias. Add claims from another source.',
                claims.side, claims.source_group
            )
    end as detail
from {{ ref('int_claims') }} as claims
cross join {{ ref('int_conflict') }} as conflict
where not claims.is_used

union all by name

select
    claims.file_id,
    claims.row_number,
    claims.claim_id,
    'total_after_end' as flag,
    false as is_set_aside,
    format(
        'Totals dated after {} are taken as claims about the final total, since `end` says that '
        || 'no losses came later. To estimate part of a longer war, leave `end` out.',
        conflict.end_date
    ) as detail
from {{ ref('int_claims') }} as claims
cross join {{ ref('int_conflict') }} as conflict
where claims.is_used and claims.date > conflict.end_date and claims.claim_kind = 'count'

union all by name

select
    file_id,
    row_number,
    'period_assumed' as flag,
    false as is_set_aside,
    'A blank `period` is taken as cumulative, though other rows in the file are daily or events.'
        as detail
from {{ ref('int_claim_rows') }}
qualify
    bool_or(period in ('daily', 'event')) over (partition by file_id)
    and period_is_assumed and start_date is null and wide_column is null

union all by name

select
    claims.file_id,
    claims.row_number,
    claims.claim_id,
    doubts.flag,
    false as is_set_aside,
    doubts.detail
from doubts
inner join {{ ref('int_claims') }} as claims using (claim_id)

union all by name

select
    file_id,
    row_number,
    claim_id,
    'date_corrected' as flag,
    false as is_set_aside,
    format('A rule moves it from {} to {}.', written_date, date) as detail
from {{ ref('int_claims') }}
where date != written_date

union all by name

select distinct
    file_id,
    row_number,
    'no_count' as flag,
    true as is_set_aside,
    concat('Not used: it gives no count', ' under ' || wide_column, '.') as detail
from {{ ref('stg_rows') }}
where has_no_count

union all by name

select
    'unused_setting' as flag,
    false as is_set_aside,
    format('No claim is selected by {}. Is something in it misspelt?', name) as detail
from {{ ref('int_rules') }}
where
    stage != 'layout'
    and rule_id not in (select unnest(claims.rule_ids) from {{ ref('int_claims') }} as claims)

union all by name

select
    'unused_setting' as flag,
    false as is_set_aside,
    format('`sees` does nothing in {}: it selects no verified claim.', rules.name) as detail
from {{ ref('int_rules') }} as rules
inner join {{ ref('int_claims') }} as claims on list_contains(claims.rule_ids, rules.rule_id)
where rules.sees is not null
group by rules.name
having not bool_or(claims.is_verified)

union all by name

select
    'unused_setting' as flag,
    false as is_set_aside,
    format('The settings name the {} {}, but no claim does. Is it misspelt?', kind, label) as detail
from (
    select
        known.kind,
        unnest([known.label, known.follows]) as label
    from {{ ref('int_labels') }} as known
    where known.origin = 'study'
    except
    select
        known.kind,
        unnest([known.label, known.parent]) as label
    from {{ ref('int_labels') }} as known
    left join ruled_labels using (kind, label)
    where known.is_in_files or ruled_labels.label is not null
) as unused
where label is not null
