import logging
import re
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from methods.chat.chatting import NONE, TRAIN, examples, remote
from methods.chat.servers import SILENCE, fails, mock_server, says

from fpt.errors import FptError
from fpt.methods.chat.endpoint import EndpointChat
from fpt.methods.contract import NoResult

KEY = "sk-made-up-0123456789"


def test_fit_predict_save_and_load(server, tmp_path):
    method = remote(server.url, TRAIN)
    assert "{levels}" in method.details.pop("prompt")
    assert method.details == {"labels": 3, "encoder": "mock"}
    server.script = [says("Hard."), says("medium")]
    texts = examples("Short.", "The longer text.")
    assert method.predict_proba(texts).tolist() == [[0, 1, 0], [0, 0, 1]]
    assert method.predict_proba(NONE).shape == (0, 3)
    method.save(tmp_path / "model")
    loaded = EndpointChat.load(tmp_path / "model")
    assert loaded.details == method.details
    assert loaded.predict_proba(texts).tolist() == [[0, 1, 0], [0, 0, 1]]
    assert len(server.requests) == 2


@pytest.mark.parametrize("reply", ["", None, "I cannot say."])
def test_a_reply_without_a_level_is_a_row_of_zeros_and_is_cached(server, reply):
    server.script = [says(reply)]
    for _ in range(2):
        assert remote(server.url).predict_proba(examples("Text.")).tolist() == [[0, 0, 0]]


@pytest.mark.parametrize("reply", [None, "<think>It might be hard", "This text is"])
def test_a_reply_cut_off_before_any_level_ends_the_run_and_is_not_cached(server, reply):
    server.script = [says(reply, "length"), says("Hard, because", "length")]
    with pytest.raises(NoResult, match=r"^reply_cut_off$"):
        remote(server.url).replies(["Text."])
    assert remote(server.url).replies(["Text."]) == ["Hard, because"]


def test_a_reply_of_the_first_format_is_kept_only_if_it_names_a_level(server, cache):
    remote(server.url).replies(["Text."])
    [path] = cache.rglob("*.json")
    for stored, used in [("hard", "hard"), ("", "easy")]:
        path.write_text(f'"{stored}"')
        assert remote(server.url).replies(["Text."]) == [used]
    path.write_text('{"format": 3, "reply": "hard"}')
    with pytest.raises(FptError, match="newer fpt"):
        remote(server.url).replies(["Text."])


def test_the_request_can_be_adjusted(server):
    remote(server.url, request={"max_tokens": None, "max_completion_tokens": 9}).replies(["Text."])
    del server.requests[0]["messages"]
    assert server.requests == [{"model": "mock", "temperature": 0, "max_completion_tokens": 9}]


def test_only_what_decides_a_reply_asks_again(server):
    remote(server.url).replies(["Text.", "Text."])
    remote(f"{server.url}/", seed=1, timeout=9, key_variable="OTHER").replies(["Text."])
    assert len(server.requests) == 1
    changes = [{"model": "other"}, {"reply_tokens": 3}, {"train": TRAIN}, {"request": {"seed": 1}}]
    for change in changes:
        remote(server.url, **change).replies(["Text."])
    remote(f"{server.url}/other").replies(["Text."])
    assert len(server.requests) == 6


def test_jobs_that_run_together_ask_once(server):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seed: remote(server.url, seed=seed).replies(["a", "b"]), range(4)))
    assert len(server.requests) == 2


def test_a_damaged_cache_file_is_replaced(server, cache):
    remote(server.url).replies(["Text."])
    [path] = cache.rglob("*.json")
    path.write_text('"ha')
    assert remote(server.url).replies(["Text."]) == ["easy"]


@pytest.mark.parametrize("step", [fails(429, "Slow down"), SILENCE])
def test_rate_limits_and_time_outs_are_retried(server, step):
    server.script = [step, says("hard")]
    assert remote(server.url, retries=1, timeout=1).replies(["Text."]) == ["hard"]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (fails(429, "Slow down"), "rate limit"),
        (SILENCE, "no reply in 1 s"),
        (fails(404, "No such\nmodel"), r"404 \(No such model\)"),
        (fails(200, "Overloaded"), "no chat completion"),
        ((200, b"<html>"), "no chat completion"),
        (fails(307, "Moved"), "answered 307"),
    ],
)
def test_a_failure_is_one_line_and_loses_no_reply(server, step, message):
    server.script = [says("hard"), step]
    with pytest.raises(FptError, match=message) as caught:
        remote(server.url, timeout=1).replies(["The first.", "Next."])
    assert "\n" not in str(caught.value)
    assert remote(server.url).replies(["The first.", "Next."]) == ["hard", "easy"]
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    "refusal",
    [
        fails(400, "Your input is too long.", code="context_length_exceeded"),
        (400, {"object": "error", "message": "This model's maximum context length is 8 tokens."}),
        fails(400, "The decoder prompt (length 9) is longer than the maximum model length of 8"),
        fails(400, "request (9 tokens) exceeds the available context size (8 tokens)"),
    ],
)
def test_an_overlong_prompt_ends_the_run_before_shorter_ones_are_paid_for(server, refusal):
    server.script = [refusal]
    with pytest.raises(NoResult, match=r"^prompt_too_long$"):
        remote(server.url).replies(["Short.", "word " * 5000])
    [request] = server.requests
    assert "word " * 5000 in request["messages"][0]["content"]


def test_the_environment_cannot_change_the_endpoint(server, monkeypatch):
    with mock_server() as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        remote(server.url).replies(["Text."])
    assert (len(server.requests), other.requests) == (1, [])


def test_only_the_named_variable_gives_the_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.delenv("OWN_KEY", raising=False)
    remote(server.url, key_variable="OWN_KEY").replies(["One."])
    monkeypatch.setenv("OWN_KEY", "a\n")
    assert remote(server.url, key_variable="OWN_KEY").replies(["Two."]) == ["easy"]
    assert server.keys == ["Bearer none", "Bearer a"]


def test_an_echoed_key_is_kept_nowhere(server, monkeypatch, tmp_path, caplog, capfd):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    method, seen = remote(server.url, TRAIN, key_variable="OPENAI_API_KEY"), []
    for step in fails(401, f"Bad key {KEY[:14]}***"), fails(400, KEY), (500, KEY.encode()):
        server.script = [step]
        with pytest.raises(FptError) as caught:
            method.replies(["Text."])
        seen += traceback.format_exception(caught.value)
    server.script = [says(f"hard, {KEY}")]
    assert method.replies(["Text."]) == ["hard, [key]"]
    method.save(tmp_path / "model")
    seen += [path.read_text() for path in tmp_path.rglob("*.json")]
    assert server.keys == [f"Bearer {KEY}"] * 4
    assert KEY[:14] not in str([seen, caplog.text, capfd.readouterr(), vars(method)])


def test_a_key_that_cannot_be_sent_is_not_quoted(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\nmore")
    with pytest.raises(FptError, match="OPENAI_API_KEY holds characters") as caught:
        remote(server.url, key_variable="OPENAI_API_KEY").replies(["Text."])
    assert KEY not in str(caught.value)


@pytest.fixture
def secrets(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"secret-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: secret-team")


def test_another_server_gets_nothing_of_openais_unless_it_is_named(server, secrets):
    remote(server.url).replies(["One."])
    remote(server.url, key_variable="OPENAI_API_KEY").replies(["Two."])
    assert [re.findall(r"secret-\w+", own) for own in server.headers] == [[], ["secret-API_KEY"]]


@pytest.mark.parametrize(
    ("endpoint", "is_openais"),
    [
        ("https://api.openai.com/v1", True),
        ("https://eu.api.openai.com/v1", True),
        ("http://api.openai.com/v1", False),
        ("https://api.openai.com.example.org/v1", False),
        ("https://myapi.openai.com/v1", False),
    ],
)
def test_only_openais_own_address_gets_its_key(secrets, endpoint, is_openais):
    """It sends nothing."""
    with remote(endpoint)._client() as client:
        assert (client.api_key == "secret-API_KEY") == is_openais


@pytest.mark.parametrize(
    ("step", "status"),
    [
        (says(None, "content_filter"), "reply_filtered"),
        (fails(400, "The prompt was filtered.", code="content_filter"), "reply_filtered"),
        (says(None, refusal="I cannot help with that."), "reply_refused"),
        (says("ha", "SAFETY"), "reply_filtered"),
        (says("It is", "sensitive"), "reply_filtered"),
        (says("I’m sorry, but I can’t assist with that request."), "reply_refused"),
        (says("抱歉，我无法回答这个问题。"), "reply_refused"),
        (says("ha", "network_error"), "reply_failed"),
        (says("ha", "error"), "reply_failed"),
        (says("", None), "reply_failed"),
    ],
)
def test_a_reply_that_is_no_answer_has_a_status_and_is_not_cached(server, step, status):
    server.script = [step]
    with pytest.raises(NoResult, match=f"^{status}$"):
        remote(server.url).replies(["Text."])
    assert remote(server.url).replies(["Text."]) == ["easy"]


@pytest.mark.parametrize("reply", ["I can't provide a score, but it is hard.", "I cannot tell."])
def test_a_reply_that_only_hedges_is_an_answer(server, reply):
    server.script = [says(reply)]
    assert remote(server.url).replies(["Text."]) == [reply]


def test_a_cache_that_cannot_be_written_stops_nothing(server, cache):
    cache.write_text("A file is in the way.")
    assert remote(server.url).replies(["Text."]) == ["easy"]


def test_an_empty_reply_that_a_release_cached_is_asked_for_again(server, cache):
    remote(server.url).replies(["Text."])
    [path] = cache.rglob("*.json")
    path.write_text('{"format": 2, "reply": ""}')
    assert remote(server.url).replies(["Text."]) == ["easy"]


@pytest.mark.parametrize(("context", "is_cut"), [(100, True), (950, True), (2000, False)])
def test_a_server_that_cuts_the_prompt_is_noticed_by_its_count(server, context, is_cut):
    # The prompt has 500 words and a question, at two tokens a word.
    server.count = lambda request: min(context, 2 * len(str(request["messages"]).split()))
    for _ in range(2):
        with pytest.raises(NoResult, match="prompt_too_long") if is_cut else nullcontext():
            remote(server.url).replies(["word " * 500, "Short."])
