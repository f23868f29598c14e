-- One claim counts once. Each step finds an `original` among the claims that earlier steps left.
with rules as (
    select * from {{ ref('int_rules') }}
),

placed as (
    select * from {{ ref('int_placed_claims') }}
),

repeats as (
    select * from {{ ref('int_repeats') }}
),

distinct_claims as (
    select
        placed.*,
        -- Where a day without a row is a zero, dropping a row would deny its losses.
        placed.claim_kind = 'count' and not placed.is_total
        and coalesce(placed.other_days = 'zero', false) as is_zero_filled
    from placed
    inner join repeats using (claim_id)
    cross join {{ ref('stg_settings') }} as settings
    where repeats.original = placed.claim_id and not settings.count_repeats
),

-- Either date may be the later one: feeds differ on whether a morning's total is yesterday's.
group_repeats as (
    select
        pooled.claim_id,
        first(members.claim_id order by abs(shifts.days), members.record_id) as original
    from distinct_claims as pooled
    cross join (values (-1), (0), (1)) as shifts (days)
    inner join distinct_claims as members
        on
            pooled.source = members.source_group
            and pooled.side = members.side
            and pooled.category = members.category
            and pooled.count = members.count
            and pooled.span = members.span
            and pooled.claim_kind = members.claim_kind
            and pooled.date + shifts.days = members.date
    where
        members.source != members.source_group
        and (members.is_verified or not pooled.is_verified)
        and not pooled.is_zero_filled
        and (
            pooled.claim_kind != 'event' or (
                pooled.event_id = members.event_id
                and pooled.written_range is not distinct from members.written_range
            )
        )
    group by pooled.claim_id
),

{% for name, selector in [('suspects', 'selector'), ('originals', 'original')] %}
    {{ name }} as (
        select
            claims.*,
            rules.rule_id,
            rules.times,
            rules.within_days,
            rules.tolerance,
            rules.copies_itself,
            -- A copy is in its original's category, unless `of` names the original's.
            case when len(rules.original['category']) = 0 then claims.category else '' end as topic
        from distinct_claims as claims
        inner join rules on {{ selects('rules.' ~ selector, 'claims') }}
        where
            rules.stage = 'copies'
            -- A source's equal events are not its old totals quoted again.
            and (claims.claim_kind = 'count' or not rules.copies_itself)
            and claims.claim_id not in (select group_repeats.claim_id from group_repeats)
    ),
{% endfor %}

suspect_days as (
    select
        *,
        date + unnest(range(-within_days, within_days + 1))::integer as near_date
    from suspects
),

matches as (
    select
        suspects.claim_id,
        suspects.record_id,
        suspects.rule_id,
        originals.claim_id as original,
        originals.record_id as original_record_id,
        abs(suspects.date - originals.date) as days_apart
    from suspect_days as suspects
    inner join originals
        on
            suspects.rule_id = originals.rule_id
            and suspects.side = originals.side
            and suspects.topic = originals.topic
            and suspects.span = originals.span
            and suspects.claim_kind = originals.claim_kind
            and suspects.near_date = originals.date
    cross join unnest(suspects.times) as factors (factor)
    where
        if(
            suspects.copies_itself,
            suspects.source_group = originals.source_group and suspects.date > originals.date,
            suspects.source != originals.source or suspects.category != originals.category
        )
        and abs(suspects.count - factors.factor * originals.count)
        <= suspects.tolerance * factors.factor * originals.count
),

-- Of two claims that are each declared a copy of the other, the first stays.
copies as (
    select
        matches.claim_id,
        first(matches.original order by matches.days_apart, matches.original) as original,
        list(distinct matches.rule_id order by matches.rule_id) as copy_rule_ids
    from matches
    anti join matches as mutual
        on
            matches.claim_id = mutual.original and matches.original = mutual.claim_id
            and matches.record_id < matches.original_record_id
    group by matches.claim_id
),

points as (
    select distinct_claims.*
    from distinct_claims
    anti join group_repeats using (claim_id)
    anti join copies using (claim_id)
    where distinct_claims.bound = 'point'
),

totals as (
    select
        source,
        side,
        category,
        counts_from,
        date,
        max(count) as count,
        arg_max(claim_id, count) as claim_id
    from points
    where is_total
    group by source, side, category, counts_from, date
),

steps as (
    select
        counts.claim_id,
        counts.source,
        counts.side,
        counts.category,
        counts.first_date,
        counts.date,
        counts.count,
        closing.claim_id as closing_claim_id,
        coalesce(opening.date + 1, closing.counts_from) as step_from,
        closing.count - coalesce(opening.count, 0) as step
    from points as counts
    inner join totals as closing using (source, side, category, date)
    asof left join totals as opening
        on
            closing.source = opening.source
            and closing.side = opening.side
            and closing.category = opening.category
            and closing.counts_from = opening.counts_from
            and counts.first_date > opening.date
    cross join {{ ref('stg_settings') }} as settings
    where
        counts.claim_kind = 'count' and not counts.is_total and not counts.is_zero_filled
        -- A verified count is a floor on its own days, which the totals do not say.
        and not (counts.is_verified and settings.uses_floors)
),

backdated as (
    select * from points
    where claim_kind = 'backdated'
),

-- A count over some days that is just the step between two of its source's totals: all of it, or
-- without its backdated losses, or without those that were added before the count's own days.
matching_steps as (
    select
        steps.claim_id,
        steps.closing_claim_id
    from steps
    left join backdated
        on
            steps.source = backdated.source
            and steps.side = backdated.side
            and steps.category = backdated.category
            and backdated.date between steps.step_from and steps.date
    group by steps.claim_id, steps.closing_claim_id, steps.step, steps.count
    having steps.step - steps.count in (
        0,
        sum(backdated.count),
        sum(backdated.count) filter (where backdated.date < steps.first_date)
    )
),

implied as (
    select
        claim_id,
        min(closing_claim_id) as original
    from matching_steps
    group by claim_id
)

select
    placed.*,
    copies.copy_rule_ids,
    case
        when placed.left_out is not null then placed.left_out
        when repeats.original != placed.claim_id then 'repeat'
        when group_repeats.original is not null then 'group_repeat'
        when copies.original is not null then 'copy'
        when implied.original is not null then 'implied'
    end as screened_out,
    coalesce(
        group_repeats.original,
        copies.original,
        implied.original,
        repeats.original,
        placed.summed_in
    ) as first_claim_id
from placed
{% for step in ['repeats', 'group_repeats', 'copies', 'implied'] %}
    left join {{ step }} on placed.claim_id = {{ step }}.claim_id
{% endfor %}
