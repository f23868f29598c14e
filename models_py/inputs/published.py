"""A published data file, and how to get a checked copy. Its layout says where it comes from."""

import os
from dataclasses import dataclass
from pathlib import Path

import pooch

from models_py.errors import StudyError

DATA_VARIABLE = "CONFLICT_LEDGER_DATA"


@dataclass(frozen=True)
class PublishedFile:
    name: str
    url: str
    sha256: str
    credit: str

    def fetch(self) -> Path:
        """The file in the data folder if it is there; otherwise in the cache, downloaded once."""
        folder = os.environ.get(DATA_VARIABLE)
        if folder and (local := Path(folder).expanduser() / self.name).is_file():
            if pooch.file_hash(str(local)) != self.sha256:
                raise StudyError(
                    f"{local} is not the published file: its SHA-256 should be {self.sha256}. "
                    f"Replace it with {self.url}, or list your version by `path` in study.yml."
                )
            return local
        cache = pooch.os_cache("conflict-ledger") / self.sha256[:16]
        try:
            return Path(pooch.retrieve(self.url, self.sha256, self.name, cache))
        except (OSError, ValueError) as error:
            cause = (
                "its SHA-256 did not match" if type(error) is ValueError else type(error).__name__
            )
            raise StudyError(
                f"It could not be downloaded ({cause}). Get it from {self.url} and save it as "
                f"{cache / self.name}, or under that name in a folder that {DATA_VARIABLE} names."
            ) from None
