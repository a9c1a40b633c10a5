"""Shared by tests/workflow and tests/slow."""

import pytest
from workflow_project import clone
from workflow_server import Publisher


@pytest.fixture(scope="session")
def quick(tmp_path_factory):
    """A finished study of two quick methods. A test that changes it takes `study`."""
    finished = clone(tmp_path_factory.mktemp("a study")).make_quick()
    finished.run("snakemake")
    return finished


@pytest.fixture
def study(quick, tmp_path):
    return quick.copy_to(tmp_path / "copy")


@pytest.fixture
def publisher(tmp_path):
    server = Publisher(tmp_path / "publisher")
    yield server
    server.close()
