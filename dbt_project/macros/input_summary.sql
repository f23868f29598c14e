{# What was read and what is in doubt, one line to a row. Each kind of flag shows its first row. #}
{% macro input_summary() %}
    select line from (
        select 1 as part, 'This study is SIMULATED: none of its numbers is real.' as line
        from staging.stg_settings where is_simulated
        union all
        select 2, format('{}: {:,} rows read, {:,} used, {:,} set aside, {:,} flagged.', file, rows_read, rows_used, rows_set_aside, rows_flagged)
        from main.input_files
        union all
        select 3, format('The conflict is assumed to start on {}, with its first claim. If it began earlier, set `start`: daily losses depend on it.', start_date)
        from main.conflict where start_is_assumed
        union all
        select 4, format('{}: {}', file, detail)
        from main.input_flags where row_number is null
        union all
        select 5, format(
            'Flag {} ({}): {:,} in input_flags, such as {}',
            flag, if(is_set_aside, 'set aside', 'kept'), count(*),
            first(format('{}, row {}. {}', file, row_number, detail) order by file, row_number, detail)
        )
        from main.input_flags where row_number is not null
        group by flag, is_set_aside
    )
    order by part, line
{% endmacro %}
