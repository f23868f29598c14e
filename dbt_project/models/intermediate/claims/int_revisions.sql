{% set figure = 'source, side, category, claim_kind, added_part, first_date, date' %}

-- Files in one publisher's layout are editions of a feed. The one that runs latest is the newest.
with editions as (
    select
        files.file_id,
        files.file,
        concat(files.layout, files.reading -> 'constants') as feed,
        min(claims.date) as first_day,
        row_number() over (partition by feed order by max(claims.date), files.file_id) as edition
    from {{ ref('int_ruled_claims') }} as claims
    inner join {{ ref('raw_files') }} as files using (file_id)
    where files.is_published
    group by files.file_id, files.file, feed
    qualify count(*) over (partition by feed) > 1
),

published as (
    select
        claims.*,
        editions.feed,
        editions.edition,
        editions.first_day,
        max(editions.edition) over (partition by editions.feed, {{ figure }}) as last_for_day,
        max(editions.edition) over (
            partition by editions.feed, {{ figure }}, claims.bound, claims.count
        ) as last_to_agree
    from {{ ref('int_ruled_claims') }} as claims
    inner join editions using (file_id)
),

-- An edition that starts no later than another is whole: what it leaves out has been withdrawn.
coverage as (
    select distinct
        feed,
        edition,
        first_day,
        side,
        category
    from published
),

outdated as (
    select
        published.claim_id,
        published.feed,
        greatest(published.last_for_day, max(coverage.edition)) as newest
    from published
    inner join coverage using (feed, side, category)
    where coverage.first_day <= published.first_day
    group by published.claim_id, published.feed, published.last_for_day, published.last_to_agree
    having newest > published.last_to_agree
),

-- Two events on one day are no correction of each other. `int_event_revisions` goes by their ids.
standing as (
    select
        *,
        coalesce(reported_on, date) as said_on
    from {{ ref('int_ruled_claims') }}
    where
        ruled_out is null and not source_is_mixed
        and (claim_kind = 'count' or (claim_kind = 'backdated' and event_id is null))
        and claim_id not in (select outdated.claim_id from outdated)
),

last_words as (
    select
        {{ figure }},
        is_verified,
        bound,
        said_on,
        list(distinct count) as counts,
        min(claim_id) as claim_id
    from standing
    where reported_on is not null
    group by {{ figure }}, is_verified, bound, said_on
    qualify said_on = max(said_on) over (partition by {{ figure }}, is_verified, bound)
),

-- A minimum and a maximum do not replace each other, nor do a verified count and an estimate.
corrections as (
    select
        earlier.claim_id,
        later.claim_id as correction,
        earlier.bound = later.bound and list_contains(later.counts, earlier.count) as is_same
    from standing as earlier
    inner join last_words as later
        using (source, side, category, claim_kind, added_part, date, is_verified)
    where
        earlier.first_date is not distinct from later.first_date
        and later.said_on > earlier.said_on
        and (earlier.bound = later.bound or 'point' in (earlier.bound, later.bound))
    qualify later.said_on = max(later.said_on) over (partition by earlier.claim_id)
)

select
    outdated.claim_id,
    format('the newer file {}', editions.file) as revised_by
from outdated
inner join editions on outdated.feed = editions.feed and outdated.newest = editions.edition

union all

select
    claim_id,
    format('claim {}, which was reported later', min(correction)) as revised_by
from corrections
group by claim_id
having not bool_or(is_same)
