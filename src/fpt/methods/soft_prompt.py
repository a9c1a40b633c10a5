"""The soft prompt: trainable vectors, [MASK], then the text."""

from fpt.methods.hybrid_prompt import HybridPrompt


class SoftPrompt(HybridPrompt):
    def template(self) -> str:
        return "[MASK]"
