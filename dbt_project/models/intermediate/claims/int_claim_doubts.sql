{% for doubts in ['int_total_doubts', 'int_period_doubts', 'int_contradictions', 'int_tracking'] %}
    select
        claim_id,
        flag,
        detail
    from {{ ref(doubts) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
