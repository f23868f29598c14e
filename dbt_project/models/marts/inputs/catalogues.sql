select * from {{ ref('int_catalogues') }}
order by catalogue
