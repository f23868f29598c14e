"""Runs commands as a user would."""

import subprocess

from click.testing import CliRunner

from models_py.commands.main import main


def conflict_ledger(*arguments, fails=False):
    result = CliRunner().invoke(main, [str(a) for a in arguments], catch_exceptions=False)
    assert (result.exit_code != 0) == fails, result.output
    return result.output


def run(*command, fails=False, **options):
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options
    )
    assert (done.returncode != 0) == fails, f"{command}\n{done.stdout}"
    return done.stdout
