with claims as (
    select
        ruled.*,
        series.series_id,
        -- Events and backdated figures add up. A count gives all the losses in its days.
        case
            when ruled.period in ('event', 'backdated') then ruled.period
            when
                ruled.period = 'daily' and ruled.event_id is not null
                and ruled.other_days is not null
                then 'event'
            else 'count'
        end as claim_kind,
        ruled.period = 'cumulative' and ruled.start_date is null as is_total,
        -- After a restart, a running total is a count over the span since then.
        case
            when is_total then ruled.restart
            when claim_kind != 'backdated' then ruled.start_date
        end as span_start
    from {{ ref('int_ruled_claims') }} as ruled
    left join {{ ref('int_series') }} as series using ({{ series_labels() }})
)

select
    * replace (
        if(claim_kind = 'count', period, claim_kind) as period,
        span_start as start_date,
        case
            when set_aside_reason is not null then set_aside_reason
            when hours = 0 and claim_kind = 'count' then 'It covers no hours, so it is no report.'
        end as set_aside_reason
    ),
    if(is_total, span_start, coalesce(span_start, date)) as first_date,
    if(is_part and claim_kind != 'count', written_category, '') as added_part
from claims
