select
    coalesce(settings.start_date, min(coalesce(claims.start_date, claims.date))) as start_date,
    coalesce(settings.end_date, max(claims.date)) as end_date,
    settings.start_date is null as start_is_assumed,
    settings.end_date is null as end_is_assumed
from {{ ref('int_claim_rows') }} as claims
cross join {{ ref('stg_settings') }} as settings
group by settings.start_date, settings.end_date
