{% set layouts = {
    'claims': ['claims', 'replication'],
    'wars': ['wars', 'wikipedia', 'brecke'],
    'population': ['population', 'owid_population'],
} %}

{% for holds, names in layouts.items() %}
    {% set is_last_kind = loop.last %}
    {% for name in names %}
        select
            *,
            '{{ holds }}' as holds
        from {{ ref('stg_' ~ name) }}
        {% if not (is_last_kind and loop.last) %}union all by name{% endif %}
    {% endfor %}
{% endfor %}
