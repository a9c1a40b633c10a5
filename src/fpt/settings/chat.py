"""Settings of the chat-model baseline."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from fpt.settings.fields import Block, bounded


@dataclass(frozen=True, kw_only=True)
class ChatSettings(Block):
    # By language. It holds `{text}` and `{levels}` once each.
    prompt: dict[str, str] = field(default_factory=dict)
    reply_tokens: int = bounded(16, ge=1)  # The longest reply.

    def __post_init__(self) -> None:
        for language, prompt in self.prompt.items():
            if sorted(re.findall(r"\{(\w*)\}", prompt)) != ["levels", "text"]:
                raise ValueError(
                    f"prompt.{language} must hold {{text}} once, {{levels}} once "
                    "and no other name in braces"
                )


@dataclass(frozen=True, kw_only=True)
class EndpointSettings(ChatSettings):
    endpoint: str  # The base URL, with no login or query.
    model: str  # Its name at the endpoint.
    key_variable: str = "OPENAI_API_KEY"  # The environment variable with the key, if one is needed.
    timeout: float = bounded(60.0, gt=0)  # Seconds, for each attempt.
    retries: int = bounded(5, ge=0)  # After a rate limit, time-out or server error.
    # Fields to add to each request. Null leaves one out.
    request: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        # No message repeats a value, which may be a key written in the wrong place.
        address = urlsplit(self.endpoint)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("endpoint must be a URL that begins with http:// or https://")
        if "@" in address.netloc or address.query:
            raise ValueError("endpoint is stored with results, so it must hold no login or query")
        if not self.model.strip():
            raise ValueError("model must name one of the endpoint's models")
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.key_variable):
            raise ValueError("key_variable must be an environment variable's name, in capitals")
        if fixed := sorted(self.request.keys() & {"messages", "model", "stream"}):
            raise ValueError(f"request cannot set {fixed[0]}")
