import hashlib
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pooch
import pytest

from models_py.errors import StudyError
from models_py.inputs.published import DATA_VARIABLE, PublishedFile

CONTENT = b"name,start_year,mid\nA,1900,5\n"


@pytest.fixture
def requests_served():
    return []


@pytest.fixture
def file(tmp_path, monkeypatch, requests_served):
    """A published file on a loopback server, with an empty cache."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests_served.append(self.path)
            self.send_response(200 if self.path == "/wars.csv" else 404)
            self.end_headers()
            self.wfile.write(CONTENT)

    monkeypatch.delenv(DATA_VARIABLE, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(pooch, "os_cache", lambda _: tmp_path / "cache")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/wars.csv"
        yield PublishedFile("wars.csv", url, hashlib.sha256(CONTENT).hexdigest(), "Made up")
        server.shutdown()


def test_it_is_downloaded_once(file, requests_served):
    assert [file.fetch().read_bytes() for _ in range(2)] == [CONTENT] * 2
    assert len(requests_served) == 1


def test_a_damaged_cache_is_renewed(file):
    file.fetch().write_bytes(b"damaged")
    assert file.fetch().read_bytes() == CONTENT


def test_a_download_with_another_checksum_is_not_kept(file, tmp_path):
    with pytest.raises(StudyError, match="SHA-256 did not match"):
        replace(file, sha256="0" * 64).fetch()
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_failed_download_says_where_to_get_and_put_the_file(file, tmp_path):
    gone = replace(file, url=file.url + ".gone")
    with pytest.raises(StudyError, match=gone.url) as error:
        gone.fetch()
    place = tmp_path / "cache" / file.sha256[:16] / file.name
    assert str(place) in str(error.value)
    place.write_bytes(CONTENT)
    assert gone.fetch() == place


def test_the_data_folder_is_checked_and_spares_the_download(
    file, tmp_path, monkeypatch, requests_served
):
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path))
    (tmp_path / file.name).write_bytes(CONTENT)
    assert file.fetch() == tmp_path / file.name
    (tmp_path / file.name).write_bytes(b"edited")
    with pytest.raises(StudyError, match="is not the published file"):
        file.fetch()
    assert requests_served == []
