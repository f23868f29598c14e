{# Whether a claim meets every condition of a selector in `int_rules`. #}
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

{# A group's distinct texts as YAML, for a rule that a message suggests: one text, or a list. #}
{% macro yaml_values(column) -%}
    if(count(distinct {{ column }}) = 1, to_json(min({{ column }})), to_json(list_sort(list(distinct {{ column }}))))::varchar
{%- endmacro %}
