{# Runs after every dbt command, and publishes only if this one built and tested everything. #}
{% macro publish(results) %}
    {% if execute and flags.WHICH not in ["compile", "generate"] %}
        {% set obstacle = obstacle_to_publishing(results) | trim %}
        {% if is_passing_check(results) %}
            {% do log_lines(input_summary()) %}
            {% do log("The study passes the check. Nothing was fitted or published. Its claims and input_flags are in " ~ target.path, info=true) %}
        {% elif obstacle %}
            {% do log("Nothing was published: " ~ obstacle ~ ". Any earlier warehouse and report are unchanged.", info=true) %}
        {% else %}
            {% set outcome = fromjson(run_query("select publish_warehouse(" ~ text_literal(public_descriptions()) ~ ")").rows[0][0]) %}
            {% if outcome.is_published %}
                {% do log_lines(input_summary()) %}
                {% do log_lines(build_summary()) %}
                {% do log(outcome.message, info=true) %}
            {% else %}
                {# The hook's own SQL fails, since dbt reports an error in a macro as a Ctrl-C. #}
                select error({{ text_literal(outcome.message) }})
            {% endif %}
        {% endif %}
    {% endif %}
{% endmacro %}

{% macro log_lines(query) %}
    {% for line in run_query(query).columns[0].values() %}
        {% do log(line, info=true) %}
    {% endfor %}
{% endmacro %}

{% macro is_passing_check(results) %}
    {% set is_check = flags.WHICH == "build" and invocation_args_dict.get("selector") == "check" %}
    {% set is_whole = not (flags.EMPTY or invocation_args_dict.get("sample")) %}
    {% do return(is_check and is_whole and not results | rejectattr("status", "in", ["success", "pass"]) | list) %}
{% endmacro %}

{% macro obstacle_to_publishing(results) %}
    {% set passed = results | selectattr("status", "in", ["success", "pass"]) | map(attribute="node.unique_id") | list %}
    {% set required = graph.nodes.values() | selectattr("resource_type", "in", ["model", "seed", "test"]) | map(attribute="unique_id") %}
    {% if passed | length < results | length %}
        the build did not pass
    {% elif flags.WHICH != "build" or flags.EMPTY or invocation_args_dict.get("sample") or required | reject("in", passed) | list %}
        only a whole `dbt build` publishes
    {% endif %}
{% endmacro %}

{# The public tables, with the descriptions that become their comments. #}
{% macro public_descriptions() %}
    {% set tables = {} %}
    {% for node in graph.nodes.values() | sort(attribute="name") if node.resource_type == "model" and node.schema == target.schema %}
        {% set columns = {} %}
        {% for column in node.columns.values() %}
            {% do columns.update({column.name: column.description}) %}
        {% endfor %}
        {% do tables.update({node.alias: {"description": node.description, "columns": columns} }) %}
    {% endfor %}
    {% do return(tojson(tables)) %}
{% endmacro %}
