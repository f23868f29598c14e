select * from {{ ref('fit_waiting_times') }}
