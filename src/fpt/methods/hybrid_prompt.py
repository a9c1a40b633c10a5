"""The hybrid prompt: trainable vectors, a template with [MASK], then the text."""

from fpt.methods.encoder_method import EncoderMethod
from fpt.neural.frames import Frame, template_frame
from fpt.neural.soft_prompts import PseudoTokens


class HybridPrompt(EncoderMethod):
    def frame(self) -> Frame:
        length = self.recipe.settings["prompt_length"]
        return template_frame(self.pretrained, self.template(), length)

    def new_prompt(self) -> PseudoTokens:
        return PseudoTokens(self.pretrained, len(self.frame().soft))
