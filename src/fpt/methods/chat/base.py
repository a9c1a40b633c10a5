"""What both kinds of chat method share: all but how a conversation gets its reply."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from fpt.files import atomic, digest
from fpt.languages import get_language
from fpt.methods.chat.replies import named_level
from fpt.methods.contract import NO_LEVEL, Examples, Setup
from fpt.methods.storage import read_description, write_description
from fpt.settings.methods import ChatSettings

Conversation = list[dict[str, str]]
TOO_LONG = "prompt_too_long"


class Chat(ABC):
    def __init__(self, setup: Setup, settings: ChatSettings) -> None:
        self.setup, self._language = setup, get_language(setup.language)
        self._prompt = settings.prompt.get(setup.language, self._language.chat_prompt)
        self.details: dict[str, Any] = {"prompt": self._prompt}
        self._examples: list[tuple[str, int]] = []

    @abstractmethod
    def replies(self, texts: Sequence[str]) -> list[str]:
        """The model's reply about each text."""

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        # Sorting by hash mixes the levels, and gives every seed the same prompts.
        self._examples = sorted(zip(train.texts, train.levels.tolist(), strict=True), key=digest)
        self.details["labels"] = len(train)

    def conversation(self, text: str) -> Conversation:
        """Each example as a question already answered, then the question about `text`."""
        messages = []
        for example, level in self._examples:
            answer = {"role": "assistant", "content": self.setup.levels[level]}
            messages += [self._question(example), answer]
        return [*messages, self._question(text)]

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        probabilities = np.zeros((len(examples), len(self.setup.levels)))
        for row, reply in zip(probabilities, self.replies(examples.texts), strict=True):
            if (level := named_level(reply, self.setup.levels)) != NO_LEVEL:
                row[level] = 1
        return probabilities

    def save(self, folder: Path) -> None:
        with atomic(folder) as staged:
            write_description(staged, self.setup, examples=self._examples, details=self.details)

    @classmethod
    def load(cls, folder: Path) -> Self:
        setup, state = read_description(folder)
        method = cls(setup)  # type: ignore[call-arg]  # each kind takes only the setup
        method._examples, method.details = state["examples"], state["details"]
        return method

    def _question(self, text: str) -> dict[str, str]:
        levels = self._language.list_separator.join(self.setup.levels)
        # Not str.format: other braces, in the prompt or in the text, stay as they are.
        around = (part.replace("{levels}", levels) for part in self._prompt.split("{text}"))
        return {"role": "user", "content": text.join(around)}
