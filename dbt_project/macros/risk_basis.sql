{# The columns of `fit_tail_risks` that say what a risk rests on. #}
{% macro risk_basis() -%}
    is_headline, caveat, n, xi, upper_bound, constant_rate_is_rejected, fit_is_rejected, no_fit_reason
{%- endmacro %}
