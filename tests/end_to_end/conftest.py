import shutil

import pytest

from benchmarks.builds import EXAMPLE
from tests.support.projects import run_dbt


@pytest.fixture(scope="session")
def built_example(tmp_path_factory):
    """The example's folder after one build, and that build's output. Tests only read it."""
    folder = tmp_path_factory.mktemp("built") / "example"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("output"))
    return folder, run_dbt(folder, "build")


@pytest.fixture
def example(built_example, tmp_path):
    """A copy of the built example to change, in a folder with an awkward name."""
    return shutil.copytree(built_example[0], tmp_path / "війна's [1] study")
