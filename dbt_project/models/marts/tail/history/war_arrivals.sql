select * from {{ table_of(ref('fit_tail'), 'arrivals') }}
