select
    suite,
    expectation,
    description,
    success,
    observed,
    rows_checked
from {{ ref('int_expectation_results') }}
order by suite, expectation
