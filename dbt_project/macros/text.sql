{# Text with one form for accents and spaces, or null if it is blank. #}
{% macro clean_text(text) -%}
    nullif(trim(regexp_replace(nfc_normalize({{ text }}), '[\s\p{Z}\x{200B}\x{FEFF}]+', ' ', 'g')), '')
{%- endmacro %}

{# One field of a record in `raw_rows`, cut down to its layout's pattern if it has one. #}
{% macro cell(cells, patterns, field) -%}
    {%- set text, pattern = cells ~ "['" ~ field ~ "']", patterns ~ "['" ~ field ~ "']" -%}
    {{ clean_text("if(" ~ pattern ~ " is null, " ~ text ~ ", regexp_extract(" ~ text ~ ", " ~ pattern ~ ", 1))") }}
{%- endmacro %}

{# Whether a cell says that there is no value. #}
{% macro says_unknown(text) -%}
    (lower({{ text }}) in ('n/a', 'na', 'n.a.', '#n/a', 'null', 'none', 'unknown', '?', '-', '–', '—'))
{%- endmacro %}
