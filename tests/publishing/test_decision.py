import pytest

from models_py.errors import LedgerError
from models_py.publishing.decision import Command, decide


def nodes(*statuses):
    return [{"name": f"node_{n}", "status": status} for n, status in enumerate(statuses)]


@pytest.mark.parametrize(
    ("command", "statuses", "verdict"),
    [
        (Command("build"), ["success", "pass"], "whole"),
        (Command("build"), ["success", "warn"], "whole"),
        (Command("build", has_selection=True), ["success", "pass"], "whole"),
        (Command("build"), ["success", "fail"], "failed"),
        (Command("build"), ["error", "skipped"], "failed"),
        (Command("build"), ["success", "a status of a later dbt"], "failed"),
        (Command("build", has_selection=True), ["success", None], "partial"),
        (Command("build", has_sample=True), ["success", "pass"], "partial"),
        (Command("run"), ["success", None], "partial"),
        (Command("build", "check", True), ["success", None], "checked"),
        (Command("build", "check", True), ["error", None], "failed"),
        (Command("build", "check", True, True), ["success", None], "partial"),
    ],
)
def test_what_a_command_earns(command, statuses, verdict):
    assert decide(command, nodes(*statuses)) == verdict


def test_a_whole_build_that_left_something_out_fails():
    with pytest.raises(LedgerError, match=r"Nothing was published.*such as node_1"):
        decide(Command("build"), nodes("success", None))
