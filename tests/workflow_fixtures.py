"""Shared by tests/workflow and tests/slow."""

import os

import pytest
from filelock import FileLock
from workflow_project import QUICK, Study, clone
from workflow_server import Publisher


@pytest.fixture(scope="session")
def quick(tmp_path_factory):
    """A finished study of two quick methods. A test that changes it takes `study`."""
    base = tmp_path_factory.getbasetemp()
    # Parallel workers share it.
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "quick study"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            clone(folder).make_quick().run("snakemake")
    return Study(folder, **QUICK)


@pytest.fixture
def study(quick, tmp_path):
    return quick.copy_to(tmp_path / "copy")


@pytest.fixture
def publisher(tmp_path):
    server = Publisher(tmp_path / "publisher")
    yield server
    server.close()
