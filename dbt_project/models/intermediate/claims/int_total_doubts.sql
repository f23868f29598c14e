-- `docs/flags.md` gives the thresholds.
{% set running_total = 'source, series_id, counts_from, bound' %}

with totals as (
    select
        claims.claim_id,
        claims.count,
        claims.source_is_mixed,
        conflict.end_date as conflict_end,
        levels.*
    from {{ ref('int_compared_counts') }} as claims
    inner join {{ ref('int_total_levels') }} as levels using ({{ running_total }}, date)
    cross join {{ ref('int_conflict') }} as conflict
    where claims.is_total and claims.can_be_flagged
),

spikes as (
    select
        *,
        case
            when previous is null then false
            -- Several claimants differ among themselves, so one neighbour proves nothing.
            when source_is_mixed
                then
                    place > 3 and second_next is not null
                    and count not between
                    least(median_before, median_after) / 5 - 10
                    and 5 * greatest(median_before, median_after) + 10
            -- The latest total has nothing after it, so only a sudden leap marks it.
            when next is null
                then place > 5 and days_since <= 7 and previous >= 100 and count > 3 * previous
            when next < 0.9 * previous then false
            when count > previous then count > 1.5 * greatest(previous, next) + 10
            else 1.5 * count + 10 < least(previous, second_previous, next)
        end as is_spike
    from totals
),

-- Spikes are skipped, so that the total after one is not taken for a fall.
compared as (
    select
        *,
        arg_max(count, (date, -count)) filter (where not is_spike) over earlier as latest,
        min(date) filter (where not is_spike) over same_count as first_given
    from spikes
    window
        same_count as (partition by {{ running_total }}, count),
        earlier as (
            partition by {{ running_total }}
            order by date range between unbounded preceding and interval 1 day preceding
        )
)

select
    claim_id,
    case
        when is_spike then 'spike'
        when
            not source_is_mixed and latest >= 100 and 4 * count < least(previous, latest)
            and next between count and second_next
            and second_next > count and 2 * second_next < latest
            then 'restart'
        when
            date - first_given >= 60 and count >= 50 and (days_since >= 60 or count < 0.9 * latest)
            and date <= conflict_end
            then 'stale'
        when count < latest and not source_is_mixed then 'falling_total'
    end as flag,
    case flag
        when 'spike' then format('{:,} is far off the totals around it.', count)
        when 'stale' then format('{:,} was given on {}.', count, first_given)
        else format('it falls from {:,} to {:,}.', latest, count)
    end as detail
from compared
where flag is not null
