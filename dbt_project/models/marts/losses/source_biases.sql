with witnesses as (
    select
        side,
        count(distinct [voice, is_verified::varchar]) as voices
    from {{ ref('int_used_claims') }}
    group by side
)

select
    biases.*,
    count(*) as claims,
    witnesses.voices > 1 as is_learned
from {{ ref('fit_loss_biases') }} as biases
inner join {{ ref('int_used_claims') }} as claims using (source_group, side, category)
inner join witnesses using (side)
group by all
order by biases.source_group, biases.side, biases.category
