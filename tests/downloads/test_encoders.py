import socket
from dataclasses import replace

import pytest
from examples import study

from fpt.downloads.encoders import check_encoder
from fpt.errors import FptError
from fpt.neural.pretrained import Pretrained

TINY = study().encoders["bert_tiny"]


def test_a_fetched_encoder_loads_without_the_network(monkeypatch):
    check_encoder(TINY)
    attempts = []

    def offline(*arguments, **options):
        attempts.append(arguments)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", offline)
    monkeypatch.setattr(socket.socket, "send", offline)
    assert check_encoder(TINY) == TINY.sha256
    assert len(Pretrained(replace(TINY, layers=1)).model.encoder.layer) == 1
    assert attempts == []


def test_other_weights_than_the_pinned_ones_are_refused():
    with pytest.raises(FptError, match="does not have the pinned SHA-256"):
        check_encoder(replace(TINY, sha256="0" * 64))


def test_pickled_weights_are_refused(tmp_path):
    (tmp_path / "pytorch_model.bin").touch()
    with pytest.raises(FptError, match=r"has no model\.safetensors"):
        check_encoder(replace(TINY, name=str(tmp_path)))


def test_more_layers_than_there_are_is_refused():
    with pytest.raises(FptError, match="has 2 layers, not 3"):
        Pretrained(replace(TINY, layers=3))


def test_an_encoder_takes_no_kernels_from_the_hub():
    """By default, transformers fetches them when a model on a GPU begins to train."""
    assert not Pretrained(TINY).model.use_kernels
