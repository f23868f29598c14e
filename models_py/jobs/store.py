"""Keeps the tables of finished fits, so that nothing is fitted twice."""

import hashlib
import os
import shutil
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

CHECKSUM = "checksum"  # written last, so that an unfinished fit has none


@dataclass(frozen=True)
class Store:
    """A folder for each key, with a Parquet file for each table."""

    folder: Path

    def has(self, key: str) -> bool:
        """Whether the fit is there and undamaged. If so, it counts as just used."""
        try:
            if (self.folder / key / CHECKSUM).read_bytes() != self._checksum(key):
                return False
        except OSError:
            return False
        self._touch(key)
        return True

    def save(self, key: str, tables: Mapping[str, pa.Table]) -> None:
        folder = self.folder / key
        _remove(folder)
        folder.mkdir(parents=True)
        try:
            for name, table in tables.items():
                pq.write_table(table, folder / f"{name}.parquet")
            (folder / CHECKSUM).write_bytes(self._checksum(key))
        except BaseException:
            _remove(folder)  # on a full disk, this gives the space back
            raise
        self._touch(key)

    def files(self, key: str) -> dict[str, Path]:
        return {file.stem: file for file in sorted((self.folder / key).glob("*.parquet"))}

    def prune(self, kept: int, in_use: Collection[str]) -> None:
        """Keep those in use, whatever the clock says, and the latest others up to `kept` in all."""
        others = [path for path in self.folder.glob("*") if path.name not in in_use]
        others.sort(key=lambda path: -path.stat().st_mtime_ns)
        for old in others[max(0, kept - len(in_use)) :]:
            _remove(old)

    def _checksum(self, key: str) -> bytes:
        digest = hashlib.sha256()
        for name, path in self.files(key).items():
            with path.open("rb") as file:
                digest.update(name.encode() + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest().encode()

    def _touch(self, key: str) -> None:
        os.utime(self.folder / key, ns=(time.time_ns(),) * 2)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
