"""The local chat model against the same model behind `transformers serve`."""

import pytest
from methods.chat.chatting import SMOLLM2, TRAIN, local, remote
from methods.chat.conftest import cache  # noqa: F401
from methods.chat.servers import real_server

from fpt.downloads.encoders import encoder_folder
from fpt.methods.contract import NoResult


def test_a_real_server_gives_the_same_replies(tmp_path):
    folder = str(encoder_folder(SMOLLM2))
    # The last text merges with the end of the shared prefix, whose memory is then of no use.
    texts = ["The dog ran.", "\n\nRain falls."]
    with real_server(folder, tmp_path / "server.log") as url:
        served = remote(url, TRAIN, model=folder, reply_tokens=4).replies(texts)
        assert all(served)
        assert served == local(TRAIN).replies(texts)
        # Without examples, this model begins a sentence.
        for method in remote(url, model=folder, reply_tokens=2), local(reply_tokens=2):
            with pytest.raises(NoResult, match=r"^reply_cut_off$"):
                method.replies(texts[:1])
        with pytest.raises(NoResult, match=r"^prompt_too_long$"):
            remote(url, model=folder).replies(["word " * 8200])
