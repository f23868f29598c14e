select * from {{ table_of(ref('fit_tail'), 'long_peace') }}
