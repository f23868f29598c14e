from typing import Any

from models_py.warehouse.gate import run_suites


def model(dbt: Any, session: Any) -> Any:
    claims = dbt.ref("int_claims_to_check")
    wars = dbt.ref("int_wars_to_check")
    population = dbt.ref("int_population")
    return run_suites({"claims": claims.df(), "wars": wars.df(), "population": population.df()})
