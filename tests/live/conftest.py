import pytest
from peers import Serving, sdk_server


@pytest.fixture(scope="session")
def sdk_url(tmp_path_factory):
    with sdk_server("http", tmp_path_factory.mktemp("home")) as url:
        yield url


@pytest.fixture
def serve(tmp_path):
    started = []

    def start(server, *calls, flags=(), **keys):
        scenario = {"servers": {"srv": {"type": "http"} | server}, "calls": list(calls)} | keys
        started.append(Serving(tmp_path, scenario, *flags))
        return started[-1]

    yield start
    for each in started:
        each.stop()
