{% set longest_war = 25 %}

with wars as (
    select
        *,
        greatest(start_year, least(coalesce(end_year, start_year), year(current_date))) as last_year
    from {{ ref('int_wars') }}
    where is_used and (select gate.has_passed from {{ ref('int_gate') }} as gate)
),

-- A long war is cut into equal pieces, each with an equal share of the toll.
cuts as (
    select
        *,
        greatest(1, ceil((last_year - start_year) / {{ longest_war }}))::integer as pieces,
        unnest(range(pieces)) as piece
    from wars
),

pieces as (
    select * replace (start_year + piece * (last_year - start_year) // pieces as start_year)
    from cuts
),

variants as (
    select
        *,
        'all' as variant
    from wars
    union all by name
    select
        *,
        'without_parts' as variant
    from wars
    where part_of is null
    union all by name
    select
        pieces.*,
        'split_long_wars' as variant,
        case
            when pieces.population_source != 'own row' then pieces.population / tabulated.population
        end as population_change
    from pieces
    asof left join {{ ref('int_population_spans') }} as tabulated
        on pieces.start_year >= tabulated.first_year
)

{% for scale in ['raw', 'rescaled', 'dual'] %}
    select
        catalogue,
        '{{ scale }}' as scale,
        variant,
        war_id,
        name,
        start_year::integer as start_year,
        last_year::integer as end_year,
        {% for toll in ['low', 'mid', 'high'] %}
            {% if scale == 'raw' %}
                raw_{{ toll }}
            {% else %}
                rescaled_{{ toll }} * coalesce(population_change, 1)
            {% endif %}
            / coalesce(pieces, 1) as {{ toll }},
        {% endfor %}
        raw_mid as recorded,
        case when variant = 'all' then {{ scale }}_mid end as deaths,
        -- Orders the wars of one year without regard to their tolls, or to the order of the rows.
        md5(name) as tie_break
    from variants
    {% if not loop.last %}union all{% endif %}
{% endfor %}
