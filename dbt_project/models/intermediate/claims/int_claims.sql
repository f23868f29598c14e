with spikes as (
    select claim_id from {{ ref('int_claim_doubts') }}
    where flag = 'spike'
),

-- With one voice, the paper's model would answer from its priors: it reads a large war as a bias.
lone_sides as (
    select
        claims.side,
        'single_source' as lone_flag
    from {{ ref('int_screened_claims') }} as claims
    cross join {{ ref('stg_settings') }} as settings
    where claims.screened_out is null and settings.model = 'paper'
    group by claims.side
    having count(distinct claims.source_group) = 1
),

judged as (
    select
        claims.*,
        claims.claim_id in (select spikes.claim_id from spikes) as is_spike,
        coalesce(claims.screened_out, lone_sides.lone_flag) as set_aside_as
    from {{ ref('int_screened_claims') }} as claims
    left join lone_sides using (side)
)

select
    * exclude (
        first_date, counts_from, span, drops_repeats, ruled_out, left_out, screened_out, summed_in,
        stated_side, file, layout, rule_ids, copy_rule_ids
    ),
    case when source_kind = 'party' then stated_side end as source_side,
    list_concat(rule_ids, copy_rule_ids) as rule_ids,
    set_aside_as is null as is_used
from judged
order by record_id, claim_id
