"""Published data files: where each comes from, and how to get a checked copy."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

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


def on_github(repository: str, commit: str, path: str) -> str:
    return f"https://raw.githubusercontent.com/{repository}/{commit}/{quote(path)}"


REPLICATION_CLAIMS = PublishedFile(
    name="replication-data-pnas.csv",
    url=on_github(
        "benradford/estimating-conflict-losses",
        "7664712b8175a73c049540b15a164f2ad7dd06e7",
        "data/replication-data-pnas.csv",
    ),
    sha256="21adb806dcc553832d813831028974c6967785ec1322bd0a78c68272a774bb34",
    credit="Radford, Dai, Stoehr, Schein, Fernandez and Sajid (2023). MIT, © 2023 Benjamin Radford",
)
WIKIPEDIA_WARS = PublishedFile(
    name="wikipedia-wars.csv",
    url=on_github(
        "gjusticea/wiki-scrape",
        "4829f0ea1ceef41e532c3356483b67ccb1b1f392",
        "output/list of wars by death toll.csv",
    ),
    sha256="f1b615c4757bf64bfc9f61891f2aa787439e119639514179f618d9d7dacd36de",
    credit='Wikipedia, "List of wars by death toll", 2023-01-20, scraped by gjusticea. CC BY-SA',
)
BRECKE_CATALOGUE = PublishedFile(
    name="brecke-conflict-catalog.xlsx",
    url=on_github(
        "emileDesmaili/enso-famine-paper",
        "5a0ac633b3ac79cf9a3d094be5dcfc25996a936e",
        "data/Conflict-Catalog-18-vars.xlsx",
    ),
    sha256="8e685bbf9c67b38e5ba1474cc2a836e6eb9bff98bc223beca681363523a14ea8",
    credit="Peter Brecke, Conflict Catalog. No licence is stated",
)
_POPULATION_DATASET = "World Population over 12000 years - various sources (2019)"
WORLD_POPULATION = PublishedFile(
    name="world-population.csv",
    url=on_github(
        "owid/owid-datasets",
        "591a12c42e7a96007fc34059b6da71dee450c4b7",
        f"datasets/{_POPULATION_DATASET}/{_POPULATION_DATASET}.csv",
    ),
    sha256="b380c0948691a5ba6eb3dffd8f774c8151f3318a4992ea7e324d59ce7fc2e0a2",
    credit="Our World in Data, world population over 12,000 years. CC BY",
)
