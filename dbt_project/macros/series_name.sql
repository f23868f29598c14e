{# How a message names the series of a row that has its labels, as in "North, Deaths". #}
{% macro series_name(table=none) -%}
    concat_ws(', ', {{ series_labels(table) }})
{%- endmacro %}
