"""The prompts that FPT is compared with: HP, HBP, SP and P-tuning."""

import re
from dataclasses import replace
from itertools import takewhile

from fpt.errors import FptError
from fpt.methods.prompting.base import EncoderMethod
from fpt.neural.frames import Frame
from fpt.neural.prompts import PromptEncoder, PseudoTokens
from fpt.settings.methods import PTuningSettings


class HardPrompt(EncoderMethod):
    """The hard prompt: a template with [MASK], then the text."""

    def layout(self) -> str:
        return f"[CLS]{self.template()}"


class HybridPrompt(EncoderMethod):
    """The hybrid prompt: trainable vectors, a template with [MASK], then the text."""

    def layout(self) -> str:
        return f"[SOFT][CLS]{self.template()}"

    def new_prompt(self) -> PseudoTokens:
        return PseudoTokens(self.pretrained, len(self.frame.soft))


class SoftPrompt(HybridPrompt):
    """The soft prompt: trainable vectors, [MASK], then the text."""

    def template(self) -> str:
        return "[MASK]"


# The last word and its colon. The Chinese templates end in a word of two characters.
_ANCHORS = re.compile(r"(?:[\u4e00-\u9fff]{1,2}|[A-Za-z]+)?\W*$")


class PTuning(HardPrompt):
    """The hard prompt, with soft tokens in the places of all its words but the anchors."""

    def replaced_words(self) -> tuple[str, str]:
        """Those before the mask, and those after it."""
        before, after = self.template().split("[MASK]")
        return before, _ANCHORS.sub("", after, count=1)

    def new_frame(self) -> Frame:
        frame = super().new_frame()
        words = self.pretrained.tokenizer.mask_token.join(self.replaced_words())
        # A token that reaches into an anchor stays.
        both = zip(*map(self.pretrained.marked_ids, (words.strip(), frame.before)), strict=False)
        count = len(list(takewhile(lambda pair: pair[0] == pair[1], both)))
        soft = tuple(place for place in range(1, 1 + count) if place != frame.read)
        if not soft or "[TEXT]" in self.template():
            raise FptError(
                "P-tuning needs words to replace, all before the text, and {template!r} lacks "
                "them. Change it.",
                template=self.template(),
            )
        return replace(frame, soft=soft)

    def new_prompt(self) -> PromptEncoder:
        is_full = PTuningSettings(**self.recipe.settings).lstm == "full"
        units = self.hidden_size if is_full else self.hidden_size // 2
        return PromptEncoder(self.hidden_size, len(self.frame.soft), units)
