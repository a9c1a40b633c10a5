"""The prompts that FPT is compared with: HP, HBP, SP and P-tuning."""

import re

from fpt.errors import FptError
from fpt.methods.prompting.base import EncoderMethod
from fpt.neural.frames import Frame, template_frame
from fpt.neural.prompts import PromptEncoder, PseudoTokens
from fpt.settings.methods import PTuningSettings


class HardPrompt(EncoderMethod):
    """The hard prompt: a template with [MASK], then the text."""

    def frame(self) -> Frame:
        return template_frame(self.pretrained, self.template())


class HybridPrompt(EncoderMethod):
    """The hybrid prompt: trainable vectors, a template with [MASK], then the text."""

    def frame(self) -> Frame:
        length = self.recipe.settings["prompt_length"]
        return template_frame(self.pretrained, self.template(), length)

    def new_prompt(self) -> PseudoTokens:
        return PseudoTokens(self.pretrained, len(self.frame().soft))


class SoftPrompt(HybridPrompt):
    """The soft prompt: trainable vectors, [MASK], then the text."""

    def template(self) -> str:
        return "[MASK]"


# The last word and its colon. The Chinese templates end in a word of two characters.
_ANCHORS = re.compile(r"(?:[\u4e00-\u9fff]{1,2}|[A-Za-z]+)?\W*$")


class PTuning(EncoderMethod):
    def frame(self) -> Frame:
        before, after = self.template().split("[MASK]")
        replaced = _ANCHORS.sub("", after, count=1)
        first, second, anchors = self.pretrained.token_ids(
            [before.strip(), replaced.strip(), after.removeprefix(replaced)]
        )
        tokenizer, read = self.pretrained.tokenizer, 1 + len(first)
        prefix = [tokenizer.cls_token_id, *first, tokenizer.mask_token_id, *second, *anchors]
        soft = (*range(1, read), *range(read + 1, read + 1 + len(second)))
        if not soft:
            raise FptError(
                "P-tuning has no word to replace in {template!r}. Lengthen it.",
                template=self.template(),
            )
        return Frame(tuple(map(int, prefix)), soft, read)

    def new_prompt(self) -> PromptEncoder:
        is_full = PTuningSettings(**self.recipe.settings).lstm == "full"
        units = self.hidden_size if is_full else self.hidden_size // 2
        return PromptEncoder(self.hidden_size, len(self.frame().soft), units)
