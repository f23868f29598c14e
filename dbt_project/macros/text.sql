{# Text with one form for accents and spaces, or null if it is blank. #}
{% macro clean_text(text) -%}
    nullif(trim(regexp_replace(nfc_normalize({{ text }}), '[\s\p{Z}\x{200B}\x{FEFF}]+', ' ', 'g')), '')
{%- endmacro %}

{# One cell of a row in `raw_rows`. #}
{% macro cell(column) -%}
    {{ clean_text("cells['" ~ column ~ "']") }}
{%- endmacro %}

{% macro text_literal(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}
