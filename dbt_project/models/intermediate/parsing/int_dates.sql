{% set time_of_day = '(?:[ t]\\d\\d?:\\d\\d[\\d:.]*(?: ?[ap]m|z|[+-]\\d\\d:?\\d\\d)?)?' %}

with cells as (
    {{ filled_cells(['date', 'start_date', 'reported_on']) }}
),

stripped as (
    select
        *,
        regexp_replace(lower(text), '{{ time_of_day }}$', '') as day_text
    from cells
),

split as (
    select
        *,
        regexp_replace(day_text, '[/.] ?', '-', 'g') as dashed,
        regexp_replace(day_text, '(?:(\d)(?:st|nd|rd|th))?[-,. ]+', '\1 ', 'g') as spaced,
        regexp_full_match(dashed, '\d\d?-\d\d?-\d{4}') as has_year_last,
        case when has_year_last then split_part(dashed, '-', 1)::integer end as first_part,
        case when has_year_last then split_part(dashed, '-', 2)::integer end as second_part
    from stripped
),

-- A part over 12 shows the order of day and month, unless the same column shows both orders.
ordered as (
    select
        *,
        bool_or(first_part > 12) over by_column as shows_day_first,
        bool_or(second_part > 12) over by_column as shows_month_first,
        case
            when date_order is not null then date_order
            when shows_day_first and not shows_month_first then 'day_first'
            when shows_month_first and not shows_day_first then 'month_first'
            when first_part = second_part then 'day_first'
        end as settled_order
    from split
    window by_column as (partition by file_id, field)
)

select
    {{ cell_columns() }},
    case
        when day_one is not null and regexp_full_match(text, '-?\d{1,4}')
            then day_one + text::integer - 1
        -- A spreadsheet's day number, from 1954 to 2064.
        when regexp_full_match(text, '[2-5]\d{4}([.,]\d+)?')
            then date '1899-12-30' + left(text, 5)::integer
        when regexp_full_match(text, '(19|20)\d{6}') then try_strptime(text, '%Y%m%d')
        when regexp_full_match(dashed, '\d{4}-\d\d?-\d\d?') then try_strptime(dashed, '%Y-%m-%d')
        when has_year_last and settled_order = 'day_first' then try_strptime(dashed, '%d-%m-%Y')
        when has_year_last and settled_order = 'month_first' then try_strptime(dashed, '%m-%d-%Y')
        when regexp_matches(day_text, '\D\d{4}$')
            then try_strptime(spaced, ['%d %B %Y', '%d %b %Y', '%B %d %Y', '%b %d %Y'])
    end::date as parsed,
    case
        when parsed is not null then null
        when has_year_last and settled_order is null
            then
                'The column does not show whether day or month comes first. '
                || 'Set `date_order` to day_first or month_first, or write YYYY-MM-DD.'
        else 'It is not a date with a four-digit year. Write it as YYYY-MM-DD.'
    end as problem
from ordered
