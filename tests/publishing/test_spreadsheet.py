import csv
import io

import pyarrow as pa
import pytest

from models_py.publishing.export.spreadsheet import write_csv


def written(label):
    file = io.BytesIO()
    write_csv(pa.table({"number": [-2.5], "label": [label]}).to_reader(), file)
    assert file.getvalue().startswith(b"\xef\xbb\xbf")
    return file.getvalue().decode("utf-8-sig")


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("label", ["=1+1", "+1", "-1+1", "@A1", " =1", "\t=1", "a;=1", 'a;"=1'])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_at(label, delimiter):
    rows = list(csv.reader(io.StringIO(written(label)), delimiter=delimiter))
    cells = [cell.strip() for row in rows[1:] for cell in row]
    assert cells[0].startswith("-2.5")
    assert not [cell for cell in cells[1:] if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("label", ["<script>", "Київ", 'a "b", c\nd', "1-5", "a=b", "007"])
def test_other_text_and_numbers_are_unchanged(label):
    assert list(csv.reader(io.StringIO(written(label))))[1] == ["-2.5", label]
