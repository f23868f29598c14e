select * from {{ table_of(ref('fit_validation'), 'scores') }}
