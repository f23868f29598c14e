{# What a user should know about the fits, one line to a row. #}
{% macro build_summary() %}
    select line from (
        select 4 as part, format('These totals rest on one source group, so no other source checks them: {}.', string_agg(side || ', ' || category, '; ' order by side, category)) as line
        from main.loss_totals where source_groups = 1 having count(*) > 0
        union all
        select distinct 5, format('No {} tail fit for {}. {}', scale, catalogue, no_fit_reason)
        from main.tail_fits where toll = 'mid' and no_fit_reason is not null
        union all
        select 6, 'The loss fit was reused: its claims, settings and code are unchanged.'
        from main.fit_diagnostics where is_reused
    )
    order by part, line
{% endmacro %}
