"""Writes studies, and runs the real dbt command on them."""

import shutil
from textwrap import dedent

from benchmarks.builds import ROOT, start_dbt


def write_study(folder, claims=None, wars=None, yml=None, population=None):
    folder.mkdir(exist_ok=True)
    files = {"claims.csv": claims, "wars.csv": wars, "study.yml": yml, "population.csv": population}
    for name, text in files.items():
        if text is not None:
            (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def copy_study(name, folder):
    ignore = shutil.ignore_patterns("output")
    return shutil.copytree(ROOT / "studies" / name, folder, ignore=ignore, dirs_exist_ok=True)


def run_dbt(folder, *arguments, fails=False, **overrides):
    process = start_dbt(folder, *arguments, **overrides)
    output, _ = process.communicate()
    assert (process.returncode != 0) == fails, output
    return output
