import pytest

from fpt.features.extraction import fetch_resources


@pytest.fixture(scope="session", autouse=True)
def downloaded():
    """Before any test swaps the cache folder for its own."""
    fetch_resources("zh")
