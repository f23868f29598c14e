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
        select distinct 4, detail from main.input_flags where flag in ('single_source', 'unused_setting')
        union all
        select distinct 5, format('No {} tail fit for {}. {}', scale, catalogue, no_fit_reason)
        from main.tail_fits where toll = 'mid' and no_fit_reason is not null
        union all
        select 6, 'The loss fit was reused: its claims, settings and code are unchanged.'
        from main.fit_diagnostics where is_reused
    )
    order by part, line
{% endmacro %}
