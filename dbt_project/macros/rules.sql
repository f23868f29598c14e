{# Whether a claim meets every condition of a selector in `raw_rules`. #}
{% macro selects(selector, claim) -%}
    (
        {%- for field, columns in [('source', ['source', 'source_group']), ('side', ['side']), ('category', ['category', 'written_category'])] %}
        (len({{ selector }}['{{ field }}']) = 0
            {%- for column in columns %} or list_contains({{ selector }}['{{ field }}'], {{ claim }}.{{ column }}){% endfor -%}
        ) and
        {%- endfor %}
        {%- for field, column in [('period', 'period'), ('bound', 'bound'), ('count', 'count'), ('date', 'date'), ('file', 'file'), ('layout', 'layout'), ('row', 'row_number')] %}
        (len({{ selector }}['{{ field }}']) = 0 or list_contains({{ selector }}['{{ field }}'], {{ claim }}.{{ column }})) and
        {%- endfor %}
        {%- for field in ['category', 'url'] %}
        contains(lower(coalesce({{ claim }}.{{ field }}, '')), lower(coalesce({{ selector }}['{{ field }}_contains'], ''))) and
        {%- endfor %}
        coalesce({{ claim }}.date >= {{ selector }}['since'], true) and coalesce({{ claim }}.date <= {{ selector }}['until'], true)
    )
{%- endmacro %}

{# The rules of `raw_rules`, with each label spelt as `int_labels` spells it. #}
{% macro labelled_rules() -%}
    {%- set label = "spelt.labels['%s ' || lower(%s)]" -%}
    select rules.* replace (
        {%- for selector in ['selector', 'original'] %}
        struct_update(
            {{ selector }}
            {%- for kind in ['source', 'side', 'category'] %},
            {{ kind }} := list_transform({{ selector }}['{{ kind }}'], lambda x: {{ label % (kind, 'x') }})
            {%- endfor %}
        ) as {{ selector }},
        {%- endfor %}
        {{ label % ('source', 'source') }} as source,
        {{ label % ('side', 'side') }} as side,
        {{ label % ('category', 'coalesce(category, add_to)') }} as category
    )
    from {{ ref('raw_rules') }} as rules
    cross join (
        select map(list(kind || ' ' || label_key), list(label)) as labels
        from {{ ref('int_labels') }} where origin is not null
    ) as spelt
{%- endmacro %}

{# A group's distinct texts as YAML, for a rule that a message suggests: one text, or a list. #}
{% macro yaml_values(column) -%}
    if(count(distinct {{ column }}) = 1, to_json(min({{ column }})), to_json(list_sort(list(distinct {{ column }}))))::varchar
{%- endmacro %}
