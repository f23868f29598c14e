{# The columns that name a series in a public table. They may be those of one table, and renamed. #}
{% macro series_labels(table=none, prefix=none) -%}
    {%- for label in ["side", "category"] -%}
        {{ table ~ "." if table }}{{ label }}{{ " as " ~ prefix ~ label if prefix }}{{ ", " if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
