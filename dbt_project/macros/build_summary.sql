{# What a user should know about the fits, one line to a row. #}
{% macro build_summary() %}
    select line from (
        select 4 as part, format('No two sources cover the same losses of {}, so bias cannot be learned.', side) as line
        from main.source_biases group by side having not bool_or(is_learned)
        union all
        select 4, format('{} of the {} totals have a `caveat` in loss_totals. Read it before you quote one.', count(caveat), count(*))
        from main.loss_totals having count(caveat) > 0
        union all
        select 4, format('{} of the short fits in validation_scores did not converge. They are scored all the same.', sum(unconverged_fits))
        from main.validation_scores having sum(unconverged_fits) > 0
        union all
        select distinct 5, format('No {} tail fit for {}. {}', scale, catalogue, no_fit_reason)
        from main.tail_fits where toll = 'mid' and no_fit_reason is not null
        union all
        select 6, 'The loss fit was reused: its claims, settings and code are unchanged.'
        from main.fit_diagnostics where is_reused
    )
    order by part, line
{% endmacro %}
