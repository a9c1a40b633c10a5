"""What stands around a text in the encoder's input."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fpt.errors import FptError
from fpt.neural.pretrained import Pretrained, TokenIds


@dataclass(frozen=True)
class Frame:
    """`prefix`, the text, then [SEP]. Soft tokens take the places in `soft`."""

    prefix: tuple[int, ...]
    soft: tuple[int, ...]
    read: int
    # As in the FPT authors' code, the tokens after the soft ones pass the embedding layer twice.
    embeds_twice: bool = False

    def room(self, pretrained: Pretrained, positions: int) -> int:
        """How many tokens of the text fit."""
        positions = min(positions, pretrained.positions)
        room = positions - len(self.prefix) - 1
        if room < 1:
            raise FptError(
                "The prompt takes {count} of {positions} positions and leaves none for the text. "
                "Raise training.positions or shorten the prompt.",
                count=len(self.prefix) + 1,
                positions=positions,
            )
        return room

    def wrap(self, pretrained: Pretrained, texts: Sequence[str], positions: int) -> list[TokenIds]:
        """Whole input sequences. Truncation cuts the text, never the prompt."""
        room = self.room(pretrained, positions)
        prefix, end = np.array(self.prefix), [pretrained.tokenizer.sep_token_id]
        return [np.concatenate([prefix, ids[:room], end]) for ids in pretrained.token_ids(texts)]


def template_frame(pretrained: Pretrained, template: str, soft_tokens: int = 0) -> Frame:
    """Soft tokens, [CLS], then the template; read at its [MASK]."""
    tokenizer = pretrained.tokenizer
    before, after = pretrained.token_ids(template.split("[MASK]"))
    # The ids in the soft tokens' places are never read.
    opening = [*[tokenizer.cls_token_id] * (soft_tokens + 1), *before.tolist()]
    return Frame(
        prefix=(*opening, tokenizer.mask_token_id, *after.tolist()),
        soft=tuple(range(soft_tokens)),
        read=len(opening),
    )


def cls_frame(pretrained: Pretrained, soft_tokens: int = 0) -> Frame:
    """Soft tokens, then [CLS], which is read where it stands and not at position 0."""
    prefix = (pretrained.tokenizer.cls_token_id,) * (soft_tokens + 1)
    return Frame(prefix, soft=tuple(range(soft_tokens)), read=soft_tokens)
