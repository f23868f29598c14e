with claim_rows as (
    select * from {{ ref('int_claim_rows') }}
),

-- A range is two claims: a minimum and a maximum.
split as (
    select
        * exclude (count_high, bound),
        case when count_high > count then 'min' else bound end as bound
    from claim_rows
    union all by name
    select
        * exclude (count, count_high, bound),
        count_high as count,
        'max' as bound
    from claim_rows
    where claim_rows.count_high > claim_rows.count
),

identified as (
    select
        *,
        concat_ws('-', file_id, row_number, bound) as claim_id,
        coalesce(start_date, case when period = 'daily' then date end) as first_date
    from split
),

screened as (
    select
        claims.*,
        first_value(claims.claim_id) over same_claim as first_claim_id,
        case
            when claims.date < conflict.start_date then 'before_start'
            when claims.first_date > conflict.end_date then 'after_end'
            when first_claim_id != claims.claim_id and not settings.count_repeats then 'repeat'
        end as screened_out
    from identified as claims
    cross join {{ ref('int_conflict') }} as conflict
    cross join {{ ref('stg_settings') }} as settings
    window same_claim as (
        partition by
            claims.source, claims.side, claims.category,
            claims.first_date, claims.date, claims.bound, claims.count
        order by claims.file_id, claims.row_number
    )
),

-- With one voice, the paper's model would answer from its priors: it reads a large war as a bias.
voices as (
    select
        *,
        min(source_group) filter (where screened_out is null) over by_side
        = max(source_group) filter (where screened_out is null) over by_side as is_alone
    from screened
    window by_side as (partition by side)
)

select
    * exclude (first_date, screened_out, is_alone),
    coalesce(screened_out, case when is_alone then 'single_source' end) as set_aside_as,
    set_aside_as is null as is_used
from voices
