select
    * exclude (simulated, start, "end", upper_bound),
    simulated as is_simulated,
    start as start_date,
    "end" as end_date,
    coalesce(upper_bound, reference_population) as upper_bound
from {{ ref('raw_study') }}
