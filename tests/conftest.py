from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def corpora_dir():
    folder = Path(__file__).resolve().parents[2] / "shared" / "corpora"
    if not folder.is_dir():
        pytest.skip("needs the real corpora in ../shared/corpora")
    return folder


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    """The tests' models are tiny: more threads only wait for each other."""
    import torch

    torch.set_num_threads(1)
