{# Files of `raw_files` with one publisher's layout and the same constants are editions of one feed. #}
{% macro feed_of(files) -%}
    if({{ files }}.is_published, concat({{ files }}.layout, {{ files }}.reading -> 'constants'), {{ files }}.file)
{%- endmacro %}
