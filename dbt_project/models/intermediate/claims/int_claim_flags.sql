select distinct
    claims.file_id,
    claims.row_number,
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
    'total_after_end' as flag,
    false as is_set_aside,
    format(
        'Totals dated after {} are taken as claims about the final total, since `end` says that '
        || 'no losses came later. To estimate part of a longer war, leave `end` out.',
        conflict.end_date
    ) as detail
from {{ ref('int_claims') }} as claims
cross join {{ ref('int_conflict') }} as conflict
where claims.is_used and claims.date > conflict.end_date
group by all

union all by name

select
    file_id,
    row_number,
    'period_assumed' as flag,
    false as is_set_aside,
    'A blank `period` is taken as cumulative, though other rows in the file are daily.' as detail
from {{ ref('int_claim_rows') }}
qualify
    bool_or(period = 'daily') over (partition by file_id)
    and period_is_assumed and start_date is null

union all by name

select
    'unused_setting' as flag,
    false as is_set_aside,
    format('The settings name the {} {}, but no claim does. Is it misspelt?', kind, label) as detail
from (
    select
        kind,
        label
    from {{ ref('stg_label_settings') }}
    except
    select
        known.kind,
        unnest([known.label, known.parent]) as label
    from {{ ref('int_claim_labels') }} as spelled
    inner join {{ ref('int_labels') }} as known
        on spelled.kind = known.kind and lower(spelled.spelling) = known.label_key
) as unused
