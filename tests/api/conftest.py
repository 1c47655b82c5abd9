import pytest

from mirosociety.settings import Limits
from tests.api.serving import served


@pytest.fixture(scope="package")
def local(tmp_path_factory):
    with served(tmp_path_factory.mktemp("local")) as app:
        yield app


@pytest.fixture(scope="package")
def public(tmp_path_factory):
    limits = Limits(starts_per_hour=1000, runs_per_visitor=3, population=10, upload_mb=1)
    with served(tmp_path_factory.mktemp("public"), public_mode="on", limits=limits) as app:
        yield app
