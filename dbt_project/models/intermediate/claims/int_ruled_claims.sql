{% set effects = [
    'source', 'side', 'category', 'date', 'period', 'bound', 'verified', 'sees', 'set_aside',
    'event_id', 'other_days', 'confirmed',
] %}

with rules as (
    select * from {{ ref('int_rules') }}
),

sources as (
    select * from {{ ref('int_labels') }}
    where kind = 'source'
),

chosen as (
    select label from {{ ref('int_labels') }}
    where len(chosen_by) > 0
),

claim_rows as (
    select * from {{ ref('int_claim_rows') }}
),

-- A range is two claims: a minimum and a maximum.
split as (
    select
        * exclude (count_high, bound),
        case when count_high > count then 'min' else bound end as bound,
        case when count_high > count then [count, count_high] end as written_range
    from claim_rows
    union all by name
    select
        * exclude (count, count_high, bound),
        count_high as count,
        'max' as bound,
        [count, count_high] as written_range
    from claim_rows
    where claim_rows.count_high > claim_rows.count
),

written as (
    select
        split.*,
        files.file,
        files.layout,
        concat_ws('-', split.file_id, split.row_number, split.wide_column, split.bound) as claim_id,
        split.category as written_category,
        split.date as written_date,
        null::varchar as set_aside,
        null::varchar as other_days,
        false as confirmed,
        null::double[] as sees,
        null::date as restart,
        false as is_added,
        []::integer[] as rule_ids
    from split
    inner join {{ ref('raw_files') }} as files using (file_id)
),

-- The study's rules see what the layouts' rules leave. Within a stage, the last rule wins.
{% for stage, before in [('layout', 'written'), ('study', 'after_layout')] %}
    {{ stage }}_effects as (
        select
            claims.claim_id,
            {% for effect in effects %}
                arg_max(rules.{{ effect }}, rules.rule_id) as new_{{ effect }},
            {% endfor %}
            max(rules.restart) filter (where rules.restart <= claims.date) as new_restart,
            bool_or(rules.add_to is not null) as adds,
            list(rules.rule_id order by rules.rule_id) as applied
        from (
            select
                unruled.*,
                sources.parent as source_group
            from {{ before }} as unruled
            left join sources on unruled.source = sources.label
        ) as claims
        inner join rules on {{ selects('rules.selector', 'claims') }}
        where rules.stage = '{{ stage }}'
        group by claims.claim_id
    ),

    with_{{ stage }}_effects as (
        select
            claims.*,
            {% for effect in effects %}
                effects.new_{{ effect }},
            {% endfor %}
            effects.new_restart,
            effects.adds,
            effects.applied
        from {{ before }} as claims
        left join {{ stage }}_effects as effects using (claim_id)
    ),

    after_{{ stage }} as (
        select
            * exclude (
                {% for effect in effects %}
                    {{ effect }}, new_{{ effect }},
                {% endfor %}
                restart, new_restart, is_added, adds, rule_ids, applied
            ),
            {% for effect in effects %}
                coalesce(new_{{ effect }}, {{ effect }}) as {{ effect }},
            {% endfor %}
            {% if stage == 'study' %}
                -- What a rule in study.yml must name to select it, for the remedies in messages.
                source as selected_source,
                side as selected_side,
                period as selected_period,
            {% endif %}
            greatest(new_restart, restart) as restart,
            is_added or coalesce(adds, false) as is_added,
            list_concat(rule_ids, applied) as rule_ids
        from with_{{ stage }}_effects
    ),
{% endfor %}

-- Events and backdated figures add up. Any other claim is a count of all the losses in its days.
classified as (
    select
        * exclude (period, start_date, set_aside),
        case
            when period in ('event', 'backdated') then period
            when period = 'daily' and event_id is not null and other_days is not null then 'event'
            else 'count'
        end as claim_kind,
        case when claim_kind = 'count' then period else claim_kind end as period,
        case when claim_kind != 'backdated' then start_date end as start_date,
        case
            when set_aside is not null then set_aside
            when hours = 0 and claim_kind = 'count' then 'It covers no hours, so it is no report.'
        end as set_aside,
        case when is_added and claim_kind != 'count' then written_category else '' end as added_part
    from after_study
),

-- After a restart, a running total is a count over the span since then.
spanned as (
    select
        * exclude (start_date, count, source_kind, source_side),
        count as written_count,
        source_kind as written_kind,
        source_side as written_side,
        period = 'cumulative' and start_date is null as is_total,
        case when is_total then restart else start_date end as start_date,
        case
            when is_total then restart
            else coalesce(start_date, date)
        end as first_date
    from classified
),

-- Parts are added at their latest totals, since each may be reported on days of its own.
steps as (
    select
        *,
        written_count - lag(written_count, 1, 0) over (
            partition by file_id, source, side, category, first_date, bound, written_category
            order by date, record_id
        ) as step
    from spanned
    where is_added and set_aside is null and claim_kind = 'count'
),

sums as (
    select
        claim_id,
        sum(step) over (
            partition by file_id, source, side, category, first_date, bound order by date
        ) as summed_count,
        first_value(claim_id) over (
            partition by file_id, source, side, category, first_date, bound, date order by record_id
        ) as summed_in
    from steps
)

select
    claims.*,
    coalesce(sums.summed_count, claims.written_count) as count,
    coalesce(sources.parent, claims.source) as source_group,
    coalesce(sources.voice, claims.source) as voice,
    coalesce(sources.is_mixed, false) as source_is_mixed,
    -- That a source is a party holds for all its rows. Being verified does not carry over.
    case
        when sources.source_kind is not null then sources.source_kind
        when claims.written_kind is not null then claims.written_kind
        when
            bool_or(claims.written_kind = 'party' or claims.written_side is not null) over by_source
            then 'party'
        else 'third_party'
    end as source_kind,
    coalesce(
        sources.source_side,
        claims.written_side,
        case
            when min(claims.written_side) over by_source = max(claims.written_side) over by_source
                then min(claims.written_side) over by_source
        end
    ) as stated_side,
    claims.bound != 'max' and coalesce(
        claims.verified, coalesce(sources.source_kind, claims.written_kind) = 'verified', false
    ) as is_verified,
    sums.summed_in,
    case
        when claims.set_aside is not null then 'ruled_out'
        when
            len(settings.only_categories) > 0
            and claims.category not in (select chosen.label from chosen)
            then 'other_category'
        when claims.period = 'backdated' and not settings.resolves_days then 'backdated'
        when sums.summed_in != claims.claim_id then 'summed'
    end as ruled_out
from spanned as claims
left join sums on claims.claim_id = sums.claim_id
left join sources on claims.source = sources.label
cross join {{ ref('stg_settings') }} as settings
window by_source as (partition by claims.source)
