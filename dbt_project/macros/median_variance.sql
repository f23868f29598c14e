{# The Monte Carlo variance of a median of `ess` effective draws: pi / 2 times that of their mean.
   A total is near lognormal, so the spread of its log is read from its 95% interval. #}
{% macro median_variance(prefix, ess) -%}
    pi() / 2 / {{ ess }} * power(
        ({{ prefix }}median + 1) * ln(({{ prefix }}upper + 1) / ({{ prefix }}lower + 1)) / 3.92, 2
    )
{%- endmacro %}
