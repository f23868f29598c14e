with revisions as (
    select * from {{ ref('int_revisions') }}
    union all
    select * from {{ ref('int_event_revisions') }}
)

select
    claims.* replace (
        case
            when claims.set_aside_as is not null then claims.set_aside_as
            when claims.date < conflict.start_date then 'before_start'
            -- Losses can still be backdated after the conflict ends.
            when claims.first_date > conflict.end_date and claims.period != 'backdated'
                then 'after_end'
            when revisions.revised_by is not null then 'revised'
        end as set_aside_as
    ),
    revisions.revised_by,
    coalesce(claims.date - claims.first_date, -1) as span,
    coalesce(claims.first_date, conflict.start_date) as counts_from
from {{ ref('int_scoped_claims') }} as claims
left join revisions on claims.claim_id = revisions.claim_id
cross join {{ ref('int_conflict') }} as conflict
