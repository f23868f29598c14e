select * from {{ table_of(ref('fit_tail'), 'shadow_moments') }}
