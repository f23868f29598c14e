{% for kind, section in [('source', 'sources'), ('side', 'sides'), ('category', 'categories')] %}
    select
        '{{ kind }}' as kind,
        {{ clean_text('entry.key') }} as label,
        (entry.value ->> 'aliases')::json::varchar[] as aliases,
        {{ clean_text("coalesce(entry.value ->> 'group', entry.value ->> 'parent')") }} as parent
    from {{ ref('raw_study') }} as study
    cross join json_each(study.settings, '$.{{ section }}') as entry
    {% if not loop.last %}union all{% endif %}
{% endfor %}
