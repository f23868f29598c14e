-- One claim counts once. Each step finds an `original` among the claims that earlier steps left.
with rules as (
    {{ labelled_rules() }}
),

placed as (
    select
        claims.*,
        revisions.revised_by,
        not settings.count_repeats as drops_repeats,
        coalesce(claims.date - claims.first_date, -1) as span,
        coalesce(claims.first_date, conflict.start_date) as counts_from,
        case
            when claims.ruled_out is not null then claims.ruled_out
            when claims.date < conflict.start_date then 'before_start'
            when claims.first_date > conflict.end_date then 'after_end'
            when revisions.revised_by is not null then 'revised'
        end as left_out
    from {{ ref('int_ruled_claims') }} as claims
    left join {{ ref('int_revisions') }} as revisions on claims.claim_id = revisions.claim_id
    cross join {{ ref('int_conflict') }} as conflict
    cross join {{ ref('stg_settings') }} as settings
),

-- "50" and "at least 50" from one source on one day are one figure.
repeats as (
    select
        *,
        first_value(claim_id) over (
            partition by source, side, category, first_date, date, bound = 'max', count
            order by is_verified desc, record_id asc, claim_id asc
        ) as original
    from placed
    where left_out is null and drops_repeats
),

distinct_claims as (
    select * exclude (original) from repeats
    where original = claim_id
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
            and pooled.date + shifts.days = members.date
    where members.source != members.source_group and (members.is_verified or not pooled.is_verified)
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

-- A count over some days that is just the step between two of its source's totals.
implied as (
    select
        steps.claim_id,
        min(closing.claim_id) as original
    from points as steps
    inner join totals as closing using (source, side, category, date)
    asof left join totals as opening
        on
            closing.source = opening.source
            and closing.side = opening.side
            and closing.category = opening.category
            and closing.counts_from = opening.counts_from
            and steps.first_date > opening.date
    where not steps.is_total and steps.count = closing.count - coalesce(opening.count, 0)
    group by steps.claim_id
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
