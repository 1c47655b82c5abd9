"""What every test gets: settings of its own, stand-in endpoints and a tiny real model."""

import gc
import os

import hypothesis
import pytest

from mirosociety.settings import VARIABLES
from tests.standin import StandIn

# At import, because libraries read these once, when they are imported.
os.environ.update(GRADIO_ANALYTICS_ENABLED="False", HF_HUB_DISABLE_TELEMETRY="1", DO_NOT_TRACK="1")

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")


def pytest_collection_finish():
    """Every library is loaded by now, and the collector would walk them all again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def need(reason):
    """Something is missing: skip on a user's machine, but never in CI."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the user's settings, `.env` or runs."""
    for name in {*VARIABLES, *(name for name in os.environ if name.startswith("LLM_"))}:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_DIR", str(tmp_path / "runs"))
    monkeypatch.setenv("EMBEDDING_MODEL", "off")  # loading it takes seconds
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def serve():
    """`serve(*quirks, speedup=0, script=None)` starts a stand-in that ends with the test."""
    servers = []

    def start(*quirks, speedup=0, script=None):
        servers.append(StandIn(0, speedup, quirks, script).start())
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def tiny_model():
    """The path of SmolLM2-135M-Instruct as a GGUF file."""
    from httpx2 import HTTPError

    try:
        from tests.tiny_model import cached

        return cached()
    except (ImportError, OSError, HTTPError) as error:
        need(f"The tiny model could not be built: {error}")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A real model's tests are the longest, so they start first, one at a time."""
    items.sort(key=lambda item: "tiny_model" not in item.fixturenames)
    for item in items:
        if "tiny_model" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("real-model"))
