"""The hard prompt: a template with [MASK], then the text."""

from fpt.methods.encoder_method import EncoderMethod
from fpt.neural.frames import Frame, template_frame


class HardPrompt(EncoderMethod):
    def frame(self) -> Frame:
        return template_frame(self.pretrained, self.template())
