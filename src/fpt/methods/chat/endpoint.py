"""A chat model behind an OpenAI-compatible endpoint."""

import os
import re
import textwrap
from collections.abc import Sequence
from functools import partial
from typing import Any

import openai

from fpt.errors import FptError
from fpt.messages import _
from fpt.methods.chat.base import TOO_LONG, Chat
from fpt.methods.chat.replies import Reply, cached_reply
from fpt.methods.contract import NoResult, Setup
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


class EndpointChat(Chat):
    def __init__(self, setup: Setup) -> None:
        self.settings = EndpointSettings(**setup.recipe.settings)
        super().__init__(setup, self.settings)
        self.details["encoder"] = self.settings.model

    def replies(self, texts: Sequence[str]) -> list[str]:
        found = {}
        with self._client() as client:
            # Longest first: a run that cannot finish ends before the other texts are paid for.
            for text in sorted(texts, key=len, reverse=True):
                request = self._request(text)
                identity = [self.settings.endpoint.rstrip("/"), request]
                ask = partial(self._ask, client, request)
                found[text] = cached_reply(identity, ask, self.setup.levels)
        return [found[text] for text in texts]

    def _client(self) -> openai.OpenAI:
        key = os.environ.get(self.settings.key_variable, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise FptError(
                "{key_variable} holds characters that no key has. Set it again.",
                key_variable=self.settings.key_variable,
            )
        return openai.OpenAI(
            base_url=self.settings.endpoint,
            # Given no key, the client would fall back on OPENAI_API_KEY, or refuse to start.
            api_key=key or "none",
            timeout=self.settings.timeout,
            max_retries=self.settings.retries,
            # A redirect would take the texts to an address that the user has not named.
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def _request(self, text: str) -> dict[str, Any]:
        fields = {
            "model": self.settings.model,
            "messages": self.conversation(text),
            "temperature": 0,
            "max_tokens": self.settings.reply_tokens,
        } | self.settings.request
        return {name: value for name, value in fields.items() if value is not None}

    def _ask(self, client: openai.OpenAI, request: dict[str, Any]) -> Reply:
        try:
            completion = client.chat.completions.create(
                model=request["model"], messages=request["messages"], extra_body=request
            )
            choice = completion.choices[0]
            text = _hidden(client.api_key, (choice.message.content or "").strip())
            return Reply(text, is_cut_off=choice.finish_reason == "length")
        except openai.APIError as error:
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
            case openai.APITimeoutError():
                return _(
                    "gave no reply in {timeout:g} s. Raise `timeout` or try later",
                    timeout=self.settings.timeout,
                )
            case openai.AuthenticationError() | openai.PermissionDeniedError():
                # The server's words are left out: they tend to quote a part of the key.
                return _(
                    "refused access. Check the key in {key_variable}",
                    key_variable=self.settings.key_variable,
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
