{% set doubts = [
    ("set_aside_as = 'no_toll'", 'no_toll', "'Not used: it has no toll.'"),
    ("set_aside_as = 'outside_years'", 'outside_years', "'Not used: it starts outside the years of its catalogue.'"),
    ("set_aside_as = 'repeat'", 'repeat', "format('Not used: it repeats war {}.', first_war_id)"),
    ('is_floor', 'toll_is_floor', "'The toll is a floor, and is used as it stands.'"),
    ('has_disordered_tolls', 'tolls_out_of_order', "'Its low and high are widened to hold its mid.'"),
    ('is_ceiling', 'toll_is_ceiling', "'The toll is a ceiling, and is used as it stands.'"),
    ('has_approximate_year', 'approximate_year', "'A year is approximate. The first one written is used.'"),
    ('end_year < start_year', 'ends_before_start', "format('It starts in {} but ends in {}.', start_year, end_year)"),
] %}

{% for condition, flag, detail in doubts %}
    select
        file_id,
        unnest(row_numbers) as row_number,
        '{{ flag }}' as flag,
        coalesce(set_aside_as = '{{ flag }}', false) as is_set_aside,
        {{ detail }} as detail
    from {{ ref('int_wars') }}
    where {{ condition }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
