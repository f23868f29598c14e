{# Tells `models_py/publishing` what ran. It decides whether to publish, and returns any failure. #}
{% macro end_command(results) %}
    {% if execute and results is defined %}
        {% set statuses, nodes = {}, [] %}
        {% for result in results %}
            {% do statuses.update({result.node.unique_id: result.status ~ ""}) %}
        {% endfor %}
        {% for id, node in graph.nodes | dictsort if node.resource_type in ["model", "seed", "test"] and node.config.materialized != "ephemeral" %}
            {% set columns = node.columns.values() %}
            {% do nodes.append({
                "name": node.alias,
                "status": statuses.pop(id, none),
                "is_public": node.resource_type == "model" and node.schema == target.schema,
                "description": node.description,
                "columns": dict(zip(columns | map(attribute="name"), columns | map(attribute="description"))),
            }) %}
        {% endfor %}
        {% for id, status in statuses.items() %}
            {% do nodes.append({"name": id, "status": status, "is_public": false}) %}
        {% endfor %}
        {# The failure is raised in SQL, since dbt reports an error in a macro as a Ctrl-C. #}
        with ending as materialized (select end_command('{{ tojson(nodes) | replace("'", "''") }}') as failure)
        select error(failure) from ending where failure != ''
    {% endif %}
{% endmacro %}
