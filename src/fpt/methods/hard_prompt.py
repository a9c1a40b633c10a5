"""The hard prompt: a template with [MASK], then the text."""

from fpt.methods.fine_tuned import FineTuned
from fpt.neural.frames import Frame, template_frame


class HardPrompt(FineTuned):
    def frame(self) -> Frame:
        return template_frame(self.pretrained, self.template())
