"""Keeps what dbt prints of a failure short. `dbt build --debug` shows all of it."""

import errno
import logging
import os
import sys
from typing import Any

from dbt.flags import get_flags
from dbt_common.events.event_manager_client import get_event_manager

# As the system words it. DuckDB passes on the text, but not the code.
FULL_DISK = (os.strerror(errno.ENOSPC), "Disk quota exceeded", "not enough space on the disk")


def shorten_failures() -> None:
    if get_flags().DEBUG:
        return
    sys.tracebacklimit = 0  # dbt-duckdb puts a traceback before every Python model's error
    logging.raiseExceptions = False  # as logging does for each line that it cannot write
    get_event_manager().add_callback(_report_full_disk)


def _report_full_disk(event: Any) -> None:
    """Every later step would fail for the same reason, each with its own long message."""
    loggers = get_event_manager().loggers
    if loggers and any(words in event.info.msg for words in FULL_DISK):
        loggers.clear()
        print(
            "The disk is full, so the build cannot finish. Free some space and build again. "
            "Saved fits are kept, and the published warehouse and report are whole.",
            flush=True,
        )
