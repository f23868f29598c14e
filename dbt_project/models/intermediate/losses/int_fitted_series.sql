select * from {{ ref('int_series') }}
where family_id in (
    select claimed.family_id
    from {{ ref('int_series') }} as claimed
    semi join {{ ref('int_used_claims') }} as claims on claimed.series_id = claims.series_id
)
