{# Digits with separators and an optional word for their size, or null if they are not a number. #}
{% macro parse_number(digits, size, separator) -%}
    round(
        try_cast(
            case
                when regexp_full_match({{ digits }}, '-?[1-9]\d{0,2}([ ''’]\d{3})+([.,]\d\d?)?')
                    then replace(regexp_replace({{ digits }}, '[ ''’]', '', 'g'), ',', '.')
                when {{ separator }} = '.' and regexp_full_match({{ digits }}, '-?([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?')
                    then replace(replace({{ digits }}, '.', ''), ',', '.')
                when regexp_full_match({{ digits }}, '-?[1-9]\d{0,2}(\.\d{3}){2,}')
                    then replace({{ digits }}, '.', '')
                when regexp_full_match({{ digits }}, '-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?')
                    then replace({{ digits }}, ',', '')
                when regexp_full_match({{ digits }}, '-?\d+(\.\d+|,\d\d?)?(e[+-]?\d\d?)?')
                    then replace({{ digits }}, ',', '.')
            end as double
        ) * case
            when {{ size }} in ('k', 'thousand') then 1e3
            when {{ size }} in ('m', 'million') then 1e6
            when {{ size }} in ('bn', 'billion') then 1e9
            else 1
        end,
        4
    )
{%- endmacro %}
