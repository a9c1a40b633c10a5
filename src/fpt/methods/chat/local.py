"""A chat model that runs in this process."""

from collections.abc import Sequence
from functools import cache, partial

from fpt.methods.chat.base import TOO_LONG, Chat
from fpt.methods.chat.generation import Generator
from fpt.methods.chat.replies import cached_reply
from fpt.methods.contract import NoResult, Setup
from fpt.neural.hardware import current_device, resolve_precision
from fpt.settings.methods import ChatSettings

_generator = cache(Generator)


class LocalChat(Chat):
    def __init__(self, setup: Setup) -> None:
        self.settings = ChatSettings(**setup.recipe.settings)
        super().__init__(setup, self.settings)

    def replies(self, texts: Sequence[str]) -> list[str]:
        recipe, limit = self.setup.recipe, self.settings.reply_tokens
        precision = resolve_precision(recipe.training.precision)
        model = _generator(recipe.encoder, precision, current_device())
        prompts = [model.tokens(self.conversation(text)) for text in texts]
        if any(len(prompt) + limit > model.context for prompt in prompts):
            raise NoResult(TOO_LONG)
        # Found from two stand-ins, so that no reply depends on which other texts are asked about.
        one, other = (model.tokens(self.conversation(text)) for text in "ab")
        shared = next(i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
        reply = model.continuing(one[:shared], limit)
        return [
            cached_reply([model.identity, limit, prompt], partial(reply, prompt), self.setup.levels)
            for prompt in prompts
        ]
