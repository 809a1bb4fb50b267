import random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from scripts.static_host import hosting
from tests.support import SUB_PATH, run_webviz
from webviz import create_app

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses_a_browser = item.path.parent.name in ("browser", "other_browsers")
        if uses_a_browser and not item.get_closest_marker("journey"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the user's own store."""
    monkeypatch.setenv("WEBVIZ_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("WEBVIZ_HOSTS", raising=False)
    return tmp_path / "data"


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of a static site with nothing of a teacher's in it, under a sub-path."""
    top = tmp_path_factory.mktemp("host")
    status, _, errors = run_webviz("make", "site", "-o", f"{top}{SUB_PATH}", "--data-dir", top)
    assert status == 0, errors
    with hosting(top) as host:
        yield host.url + SUB_PATH


@pytest.fixture(autouse=True)
def repeatable_secret_seeds(monkeypatch):
    """They differ from call to call, as real ones do, but not from run to run of a test."""
    chance = random.Random(1)
    monkeypatch.setattr(
        "webviz.library.parameters.secrets", SimpleNamespace(randbelow=chance.randrange)
    )
