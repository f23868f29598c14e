{# One of the tables that a Python model gives, such as a fit's. See `warehouse/outputs.py`. #}
{% macro table_of(model, name) -%}
    {{ model.schema }}.{{ model.identifier }}__{{ name }}
{%- endmacro %}
