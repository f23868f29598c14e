with labels as (
    select
        spelled.file_id,
        spelled.row_number,
        {% for field in ['source', 'venue', 'side', 'source_side', 'category'] %}
            any_value(known.label) filter (where spelled.field = '{{ field }}') as {{ field }},
        {% endfor %}
        any_value(known.parent) filter (where spelled.field = 'source') as source_group
    from {{ ref('int_claim_labels') }} as spelled
    inner join {{ ref('int_labels') }} as known
        on spelled.kind = known.kind and lower(spelled.spelling) = known.label_key
    group by spelled.file_id, spelled.row_number
)

select
    text_rows.file_id,
    text_rows.row_number,
    date_cell.parsed as date,
    start_date_cell.parsed as start_date,
    reported_on_cell.parsed as reported_on,
    coalesce(period_cell.parsed, 'cumulative') as period,
    period_cell.parsed is null as period_is_assumed,
    labels.source,
    coalesce(labels.source_group, labels.source) as source_group,
    source_kind_cell.parsed as source_kind,
    labels.source_side,
    labels.venue,
    text_rows.url,
    labels.side,
    labels.category,
    coalesce(count_cell.parsed, count_high_cell.parsed) as count,
    case
        when count_cell.parsed is not null
            then coalesce(count_cell.range_top, count_high_cell.parsed)
    end as count_high,
    case
        when bound_cell.parsed is not null then bound_cell.parsed
        when count_cell.is_floor then 'min'
        when count_cell.is_ceiling or count_cell.parsed is null then 'max'
        else 'point'
    end as bound
from {{ ref('int_readable_rows') }} as text_rows
left join labels using (file_id, row_number)
{{ join_parsed(ref('int_dates'), 'date') }}
{{ join_parsed(ref('int_dates'), 'start_date') }}
{{ join_parsed(ref('int_dates'), 'reported_on') }}
{{ join_parsed(ref('int_quantities'), 'count') }}
{{ join_parsed(ref('int_quantities'), 'count_high') }}
{{ join_parsed(ref('int_choices'), 'period') }}
{{ join_parsed(ref('int_choices'), 'bound') }}
{{ join_parsed(ref('int_choices'), 'source_kind') }}
where text_rows.holds = 'claims'
