{# What a user should know before reading the tables, one line to a row. #}
{% macro build_summary() %}
    select line from (
        select 1 as part, 'This study is SIMULATED: none of its numbers is real.' as line
        from main.runs where is_simulated
        union all
        select 2, format('{}: {:,} rows read, {:,} used, {:,} flagged (see input_flags).', file, rows_read, rows_used, rows_flagged)
        from main.input_files
        union all
        select 3, format('The conflict is assumed to start on {}, with its first claim. If it began earlier, set `start`: daily losses depend on it.', start_date)
        from main.conflict where start_is_assumed
        union all
        select 4, concat(detail, ' Rows: ' || nullif(count(row_number), 0) || '.')
        from main.input_flags
        where flag in ('before_start', 'ignored_columns', 'period_assumed', 'single_source', 'total_after_end', 'unused_setting')
        group by detail
        union all
        select 4, format('These totals rest on one source group, so no other source checks them: {}.', string_agg(side || ', ' || category, '; ' order by side, category))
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
