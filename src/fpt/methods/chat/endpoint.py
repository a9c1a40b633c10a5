"""A chat model behind an OpenAI-compatible endpoint."""

import os
import re
import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import openai

from fpt.errors import FptError
from fpt.messages import _
from fpt.methods.chat.base import TOO_LONG, Chat, Conversation
from fpt.methods.chat.replies import Reply, cached_reply, named_level
from fpt.methods.contract import NO_LEVEL, NoResult, Setup
from fpt.settings.methods import EndpointSettings

# How OpenAI, vLLM, llama.cpp and `transformers serve` refuse a prompt that does not fit.
_OVERFLOW = re.compile(
    r"context_length_exceeded|maximum context length|maximum model length"
    r"|model's context length|exceed_context_size|exceeds the available context size"
    r"|tokens, but the model takes at most",
    re.IGNORECASE,
)
# A shorter key is a placeholder, such as "x", and hiding it would garble replies.
_SHORTEST_SECRET = 8
_OPENAI = ".api.openai.com"
_PLAIN_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "content-type",
    "content-length",
    "user-agent",
}
FILTERED, REFUSED, FAILED = "reply_filtered", "reply_refused", "reply_failed"
# By the words in `finish_reason`, since each server has names of its own.
_STATUSES = {
    "filter|safety|sensitive|prohibited|recitation|blocklist|guardrail": FILTERED,
    "refus": REFUSED,
    "error|abort|cancel|timeout|insufficient": FAILED,
}
# Most servers have no field for a refusal, and pass on the model's words.
_REFUSAL = re.compile(
    r"\W*(?:.{0,30}(?:sorry|apologi[sz]e).{0,30})?\bI(?: can['’]?t| cannot| won['’]t| am unable to"
    r"|['’]m unable to) (?:help|assist|comply|engage|fulfil|provide|process)"
    r"|.{0,20}我(?:无法|無法|不能)(?:协助|協助|帮|幫|提供|回答|处理|處理)",
    re.IGNORECASE,
)
# A tokenizer seldom joins two words, or more than three Chinese characters.
_AT_LEAST_A_TOKEN = re.compile(r"[^\W\u2e80-\u9fff]+|[\u2e80-\u9fff]{1,3}")
_FILLER = "Please read this. " * 8


class EndpointChat(Chat):
    def __init__(self, setup: Setup) -> None:
        self.settings = EndpointSettings(**setup.recipe.settings)
        super().__init__(setup, self.settings)
        self.details["encoder"] = self.settings.model
        address = urlsplit(self.settings.endpoint)
        # A region's address is like eu.api.openai.com.
        self._is_openai = address.scheme == "https" and f".{address.hostname}".endswith(_OPENAI)
        self._variable = self.settings.key_variable or "OPENAI_API_KEY" * self._is_openai

    def replies(self, texts: Sequence[str]) -> list[str]:
        found = {}
        with self._client() as client:
            # Longest first: a run that cannot finish ends before the other texts are paid for.
            for number, text in enumerate(sorted(texts, key=len, reverse=True)):
                request = self._request(text)
                identity = [self.settings.endpoint.rstrip("/"), request]
                ask = partial(self._ask, client, request, is_longest=not number)
                found[text] = cached_reply(identity, ask, self.setup.levels)
        return [found[text] for text in texts]

    def _client(self) -> openai.OpenAI:
        key = os.environ.get(self._variable, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise FptError(
                "{key_variable} holds characters that no key has. Set it again.",
                key_variable=self._variable,
            )
        hooks: list[Any] = [] if self._is_openai else [partial(_with_plain_headers, key or "none")]
        return openai.OpenAI(
            base_url=self.settings.endpoint,
            # Given no key, the client would fall back on OPENAI_API_KEY, or refuse to start.
            api_key=key or "none",
            timeout=self.settings.timeout,
            max_retries=self.settings.retries,
            # A redirect would take the texts to an address that the user has not named.
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, event_hooks={"request": hooks}
            ),
        )

    def _request(self, text: str) -> dict[str, Any]:
        fields = {
            "model": self.settings.model,
            "messages": self.conversation(text),
            "temperature": 0,
            "max_tokens": self.settings.reply_tokens,
        } | self.settings.request
        return {name: value for name, value in fields.items() if value is not None}

    def _ask(self, client: openai.OpenAI, request: dict[str, Any], is_longest: bool) -> Reply:
        def complete(messages: Conversation) -> Any:
            body: dict[str, Any] = request | {"messages": messages}
            return client.chat.completions.create(
                model=body["model"], messages=body["messages"], extra_body=body
            )

        try:
            completion = complete(request["messages"])
            choice = completion.choices[0]
            if getattr(choice.message, "refusal", None):
                raise NoResult(REFUSED)
            for words, status in _STATUSES.items():
                if re.search(words, str(choice.finish_reason), re.IGNORECASE):
                    raise NoResult(status)
            if _was_cut(request["messages"], completion, complete if is_longest else None):
                raise NoResult(TOO_LONG)
            text = _hidden(client.api_key, (choice.message.content or "").strip())
            if not text and choice.finish_reason not in ("stop", "length"):
                raise NoResult(FAILED)
            if _REFUSAL.match(text) and named_level(text, self.setup.levels) == NO_LEVEL:
                raise NoResult(REFUSED)
            return Reply(text, is_cut_off=choice.finish_reason == "length")
        except openai.APIError as error:
            if error.code in ("content_filter", "content_policy_violation"):
                raise NoResult(FILTERED) from None
            if _OVERFLOW.search(str(error.body)):
                raise NoResult(TOO_LONG) from None
            problem = self._problem(error, client.api_key)
        except (AttributeError, LookupError, TypeError, ValueError):
            # The client hands over whatever came back, unchecked.
            problem = _("sent no chat completion. Check the endpoint, which usually ends in /v1")
        # Raised out here, so that no traceback leads back to the server's own words.
        raise FptError(
            "{endpoint} {problem}. Replies so far are cached.",
            endpoint=self.settings.endpoint,
            problem=problem,
        )

    def _problem(self, error: openai.APIError, key: str) -> str:
        match error:
            case openai.AuthenticationError() if not self._variable:
                return _("wants a key. Name its environment variable in `key_variable`")
            case openai.APITimeoutError():
                return _(
                    "gave no reply in {timeout:g} s. Raise `timeout` or try later",
                    timeout=self.settings.timeout,
                )
            case openai.AuthenticationError() | openai.PermissionDeniedError():
                # The server's words are left out: they tend to quote a part of the key.
                return _(
                    "refused access. Check the key in {key_variable}",
                    key_variable=self._variable,
                )
            case openai.RateLimitError():
                return _("is over its rate limit or quota. Raise `retries` or try later")
            case openai.APIStatusError():
                said = error.body.get("message") if isinstance(error.body, dict) else None
                words = textwrap.shorten(_hidden(key, str(said or error.body or "")), 200)
                return _(
                    "answered {status_code} ({words}). Check the server and the settings",
                    status_code=error.status_code,
                    words=words,
                )
        return _("cannot be reached. Check the endpoint and that its server is running")


def _hidden(key: str, text: str) -> str:
    return text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text


def _with_plain_headers(key: str, request: Any) -> None:
    """The client adds OpenAI's organisation, project and custom headers from the environment."""
    for name in set(request.headers) - _PLAIN_HEADERS:
        del request.headers[name]
    request.headers["Authorization"] = f"Bearer {key}"


def _was_cut(
    messages: Conversation, completion: Any, complete: Callable[[Conversation], Any] | None
) -> bool:
    """By the count of tokens that the server reports, if it does.

    With `complete`, it also asks with a longer opening. A server that cuts counts no more for that.
    """
    if not (count := _prompt_tokens(completion)):
        return False
    if count < 0.9 * sum(len(_AT_LEAST_A_TOKEN.findall(own["content"])) for own in messages):
        return True
    first, *rest = messages
    longer = [first | {"content": _FILLER + first["content"]}, *rest]
    return complete is not None and 0 < _prompt_tokens(complete(longer)) <= count


def _prompt_tokens(completion: Any) -> int:
    return getattr(completion.usage, "prompt_tokens", None) or 0
