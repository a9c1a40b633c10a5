"""A request that is not carried out, with a message in each of the page's languages."""

from typing import Any

from fpt.web.wording import WORDS


class Refusal(Exception):
    """`key` names the message, `values` fill it, and `extra` goes into the answer beside it."""

    def __init__(
        self, key: str, status: int = 400, extra: dict[str, str] | None = None, **values: Any
    ) -> None:
        super().__init__(key)
        self.key, self.status, self.extra, self.values = key, status, extra or {}, values

    def message(self, language: str) -> str:
        return WORDS[language][self.key].format(**self.values)
