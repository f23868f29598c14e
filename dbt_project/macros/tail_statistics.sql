{# The tolls of Cirillo and Taleb's Table II. #}
{% macro large_tolls() -%}
    [0.5e6, 1e6, 2e6, 5e6, 10e6, 20e6, 50e6]
{%- endmacro %}

{# The expected value, nearly, of the `place`th smallest of `size` standard exponentials. #}
{% macro exponential_quantile(place, size) -%}
    ln(({{ size }} + 1) / ({{ size }} + 1 - {{ place }}))
{%- endmacro %}

{# The columns NAME_lower and NAME_upper of a normal 95% interval. #}
{% macro normal_interval(name, error) -%}
    {{ name }} - 1.96 * ({{ error }}) as {{ name }}_lower, {{ name }} + 1.96 * ({{ error }}) as {{ name }}_upper
{%- endmacro %}

{# Whether a row of `int_tail_windows` lists every war over a toll. Null if that is not known. #}
{% macro is_complete(windows, toll) -%}
    case when {{ toll }} < {{ windows }}.highest_cut then false when not {{ windows }}.complete_above_is_assumed then true end
{%- endmacro %}
