with wars as (
    select
        catalogue,
        scale,
        row_number() over (partition by catalogue, scale order by start_year, tie_break, war_id)
            as place,
        war_id,
        name,
        start_year,
        deaths as toll
    from {{ ref('int_tail_wars') }}
    where variant = 'all'
),

running as (
    select
        *,
        {% for power in [1, 2, 3, 4] %}
            max(toll ^ {{ power }}) over so_far
            / nullif(sum(toll ^ {{ power }}) over so_far, 0) as max_to_sum_{{ power }},
        {% endfor %}
        coalesce(
            toll > max(toll) over (so_far rows between unbounded preceding and 1 preceding), true
        ) as is_record
    from wars
    window so_far as (partition by catalogue, scale order by place)
)

-- Among independent wars of one distribution, the nth is a record with chance 1/n.
select
    *,
    count(*) filter (where is_record) over so_far as records,
    sum(1 / place) over so_far as expected_records,
    {{ normal_interval('expected_records', 'sqrt(sum(1 / place - 1 / place ^ 2) over so_far)') }}
from running
window so_far as (partition by catalogue, scale order by place)
order by catalogue, scale, place
