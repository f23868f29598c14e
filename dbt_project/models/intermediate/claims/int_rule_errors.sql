with parts as (
    select
        claims.file_id,
        files.file,
        -- A feed's editions replace each other, so they need not have the same parts.
        {{ feed_of('files') }} as feed,
        (claims.source, claims.series_id, claims.first_date, claims.bound) as sum_key,
        claims.category,
        claims.written_category,
        min(claims.date) as since,
        max(claims.date) as until,
        arg_max(claims.row_number, claims.date) as row_number
    from {{ ref('int_scoped_claims') }} as claims
    inner join {{ ref('raw_files') }} as files using (file_id)
    where claims.summed_in is not null
    group by all
)

-- A file's parts are summed alone, so a part that only another file gives would count as 0.
select
    here.file_id,
    here.row_number,
    format(
        'It is added to {}, but only {} gives the part {}. Give every part in this file too.',
        here.category, elsewhere.file, elsewhere.written_category
    ) as problem
from parts as here
inner join parts as elsewhere using (sum_key)
anti join parts as beside
    on
        here.file_id = beside.file_id and here.sum_key = beside.sum_key
        and elsewhere.written_category = beside.written_category
where here.feed != elsewhere.feed and here.until >= elsewhere.since

union all by name

select
    format(
        '`sees` gives the verified counts of {} for {} more than one share, '
        || 'or leaves some out. Give them all the same.',
        source, any_value({{ series_name() }})
    ) as problem
from {{ ref('int_claims') }}
where is_used and is_verified and series_id is not null
group by source, series_id
having count(distinct [least_seen, most_seen]) > 1
