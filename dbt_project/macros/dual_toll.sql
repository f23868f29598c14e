{# Equation 1 of Cirillo and Taleb: stretches tolls under an upper bound over an unbounded range. #}
{% macro dual_toll(toll, threshold, upper_bound) -%}
    case when {{ toll }} < {{ upper_bound }} then {{ threshold }} - {{ upper_bound }} * ln(({{ upper_bound }} - {{ toll }}) / ({{ upper_bound }} - {{ threshold }})) end
{%- endmacro %}
