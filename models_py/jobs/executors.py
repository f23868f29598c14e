"""Where jobs run. Either place is a standard `concurrent.futures.Executor`."""

import warnings
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from loky import ProcessPoolExecutor, cpu_count

from models_py.errors import LedgerError

MOST_PROCESSES = 8  # each may take a gigabyte or two
PATIENCE = 30  # seconds to wait for a scheduler, and for its first worker


@contextmanager
def open_executor(scheduler: str | None = None) -> Iterator[Executor]:
    """Local processes, or the workers of the Dask scheduler at that address."""
    if scheduler:
        with _cluster(scheduler) as executor:
            yield executor
        return
    # loky renews a worker that has grown, as one does when it loads JAX, and calls that a leak.
    warnings.filterwarnings("ignore", "A worker was restarted")
    pool = ProcessPoolExecutor(min(cpu_count(), MOST_PROCESSES))
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def _cluster(scheduler: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise LedgerError(
            "`scheduler` needs Dask. Install this package's `cluster` extra, or leave it out."
        ) from None
    try:
        client = Client(scheduler, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LedgerError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise LedgerError(f"The Dask scheduler at {scheduler} has no workers.") from None
        yield client.get_executor(pure=False)
