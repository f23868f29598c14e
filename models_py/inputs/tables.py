"""A study's files and their rows, as the tables that the raw models store.

A fault in a file is returned as a `problem`, so that one build can report all faults together.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pooch
import pyarrow as pa

from models_py.errors import StudyError
from models_py.inputs.cells import read_rows
from models_py.inputs.layouts import LAYOUTS
from models_py.inputs.settings import Conventions, File, Settings

FILES = pa.schema(
    {"file_id": pa.int32()}
    | dict.fromkeys(["file", "layout", "catalogue", "path", *Conventions.model_fields], pa.string())
    | dict.fromkeys(["sha256", "url", "credit", "problem"], pa.string())
)
ROWS = pa.schema(
    {
        "file_id": pa.int32(),
        "layout": pa.string(),
        "row_number": pa.int32(),
        "cells": pa.map_(pa.string(), pa.string()),
        "problem": pa.string(),
        "ignored_columns": pa.string(),
    }
)
BATCH_ROWS = 20_000


def list_files(folder: Path, settings: Settings) -> pa.Table:
    """Find each file, downloading published ones, and take its checksum."""
    files = [
        {"file_id": i} | _locate(folder, file, settings)
        for i, file in enumerate(settings.files, start=1)
    ]
    return pa.Table.from_pylist(files, FILES)


def read_files(files: pa.Table) -> pa.Table:
    rows = (row for file in files.to_pylist() if not file["problem"] for row in _rows_of(file))
    batches = iter(lambda: list(islice(rows, BATCH_ROWS)), [])
    return pa.Table.from_batches(
        (pa.RecordBatch.from_pylist(batch, ROWS) for batch in batches), ROWS
    )


def _locate(folder: Path, file: File, study: Conventions) -> dict[str, Any]:
    entry: dict[str, Any] = {"layout": file.layout, "catalogue": file.catalogue_name}
    published = LAYOUTS[file.layout].published
    try:
        if published and not file.path:
            entry |= {"file": published.name, "url": published.url, "credit": published.credit}
            path = published.fetch()
        else:
            entry |= {"file": file.path}
            entry |= {
                name: getattr(file, name) or getattr(study, name)
                for name in Conventions.model_fields
            }
            path = folder / str(file.path)
        return entry | {"path": str(path), "sha256": pooch.file_hash(str(path))}
    except OSError as error:
        return entry | {"problem": f"It cannot be opened at {error.filename}: {error.strerror}."}
    except StudyError as error:
        return entry | {"problem": str(error)}


def _rows_of(file: dict[str, Any]) -> Iterator[dict[str, Any]]:
    origin = {"file_id": file["file_id"], "layout": file["layout"]}
    try:
        row = None
        for row in read_rows(
            Path(file["path"]), LAYOUTS[file["layout"]], file["encoding"] or "utf-8"
        ):
            cells = None if row.problem else row.cells
            yield origin | row._asdict() | {"row_number": row.number, "cells": cells}
        if row is None:
            raise StudyError("It has a header but no rows. Add some, or remove the file.")
    except StudyError as error:
        yield origin | {"problem": str(error)}
