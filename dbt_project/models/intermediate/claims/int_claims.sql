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
    where claims.screened_out is null
    group by claims.side, settings.least_source_groups
    having count(distinct claims.source_group) < settings.least_source_groups
),

judged as (
    select
        claims.*,
        series.series_id,
        claims.claim_id in (select spikes.claim_id from spikes) as is_spike,
        {% for column, day, restarted in [
            ('covers_from', 'start_date', 'conflict.start_date'),
            ('covers_to', 'end_date', 'claims.date'),
        ] %}
            case
                when claims.period = 'backdated' then null
                when claims.is_total
                    then
                        case
                            when claims.other_days = 'zero' and claims.start_date is not null
                                then {{ restarted }}
                        end
                when claims.other_days = 'zero' then conflict.{{ day }}
                when claims.period = 'event' and claims.other_days is null then lists.{{ column }}
            end as {{ column }},
        {% endfor %}
        coalesce(claims.screened_out, lone_sides.lone_flag) as set_aside_as
    from {{ ref('int_screened_claims') }} as claims
    left join {{ ref('int_series') }} as series using (side, category)
    left join lone_sides using (side)
    left join {{ ref('int_event_coverage') }} as lists using (file_id)
    cross join {{ ref('int_conflict') }} as conflict
)

select
    * exclude (
        first_date, counts_from, span, ruled_out, left_out, screened_out, summed_in,
        stated_side, file, layout, rule_ids, copy_rule_ids, confirmed, event_id
    ),
    case when source_kind = 'party' then stated_side end as source_side,
    list_concat(rule_ids, copy_rule_ids) as rule_ids,
    case when claim_kind != 'count' then event_id end as event_id,
    confirmed as is_confirmed,
    case when is_verified then sees[1] end as least_seen,
    case when is_verified then sees[2] end as most_seen,
    set_aside_as is null as is_used,
    -- An end whose other end is set aside is just a bound.
    bool_or(set_aside_as is null and bound = 'min') over by_record
    and bool_or(set_aside_as is null and bound = 'max') over by_record as is_range
from judged
window by_record as (partition by record_id)
order by record_id, claim_id
