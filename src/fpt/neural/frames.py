"""What stands around a text in the encoder's input."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fpt.errors import FptError
from fpt.neural.pretrained import Pretrained, TokenIds

SOFT, CLS, MASK, TEXT = "[SOFT]", "[CLS]", "[MASK]", "[TEXT]"
_SOFT_PLACE = -1
_UNSPACED = re.compile(r"[\s\u2e80-\uffef]\Z")  # No space follows a Chinese character or mark.


@dataclass(frozen=True, kw_only=True)
class Frame:
    """`prefix`, the tokens of the one string `before + text + after`, then `suffix`.

    Soft tokens take the places in `soft`. A negative place counts from the end.
    """

    prefix: tuple[int, ...]
    suffix: tuple[int, ...]
    before: str = ""
    after: str = ""
    # How many tokens `before` and `after` have.
    opening: int = 0
    closing: int = 0
    soft: tuple[int, ...]
    read: int
    # As in the FPT authors' code, the tokens after the soft ones pass the embedding layer twice.
    embeds_twice: bool = False

    def room(self, pretrained: Pretrained, positions: int) -> int:
        """How many tokens of the text fit."""
        positions = min(positions, pretrained.positions)
        taken = len(self.prefix) + self.opening + self.closing + len(self.suffix)
        if taken >= positions:
            raise FptError(
                "The prompt takes {count} of {positions} positions and leaves none for the text. "
                "Raise training.positions or shorten the prompt.",
                count=taken,
                positions=positions,
            )
        return positions - taken

    def wrap(self, pretrained: Pretrained, texts: Sequence[str], positions: int) -> list[TokenIds]:
        """Whole input sequences. Truncation cuts the text, never the prompt."""
        end = self.opening + self.room(pretrained, positions)
        prefix, suffix = (np.array(ids, np.int64) for ids in (self.prefix, self.suffix))
        return [
            np.concatenate([prefix, ids[:end], ids[max(end, len(ids) - self.closing) :], suffix])
            for ids in pretrained.token_ids(texts, self.before, self.after)
        ]


def new_frame(pretrained: Pretrained, layout: str, soft_tokens: int = 0) -> Frame:
    """From words and markers, such as "[SOFT][CLS]A [MASK] text: [TEXT]".

    The text comes last if it has no marker. The frame is read at [MASK], or else at [CLS].
    """
    counts = [layout.count(marker) for marker in (CLS, SOFT, MASK, TEXT)]
    if counts[0] != 1 or max(counts) > 1:
        raise FptError(
            "The layout {layout!r} must hold [CLS] once, and [SOFT], [MASK] and [TEXT] at most "
            "once each.",
            layout=layout,
        )
    if TEXT not in layout:
        layout += TEXT if _UNSPACED.search(layout) else f" {TEXT}"
    tokenizer = pretrained.tokenizer
    markers = {SOFT: [_SOFT_PLACE] * soft_tokens, CLS: [tokenizer.cls_token_id]}
    parts = list(filter(None, re.split(r"\s*(\[SOFT\]|\[CLS\])", layout)))
    # A space belongs to the word after it, and a string's first word has none.
    first = next(number for number, part in enumerate(parts) if part not in markers)
    parts[first] = parts[first].lstrip()

    def ids(*strings: str) -> list[int]:
        own = (s.replace(MASK, tokenizer.mask_token) for s in strings)
        return [i for s in own for i in (markers[s] if s in markers else pretrained.marked_ids(s))]

    middle = next(number for number, part in enumerate(parts) if TEXT in part)
    before, after = parts[middle].split(TEXT)
    prefix, suffix = ids(*parts[:middle]), [*ids(*parts[middle + 1 :]), tokenizer.sep_token_id]
    opening, closing = ids(before.rstrip()), ids(f"a{after}")[len(ids("a")) :]
    start, end = prefix + opening, closing + suffix
    places = [*enumerate(start), *enumerate(end, start=-len(end))]
    is_read = tokenizer.mask_token_id if MASK in layout else tokenizer.cls_token_id
    # The ids in the soft tokens' places are never read.
    prefix, suffix = (
        [tokenizer.cls_token_id if token == _SOFT_PLACE else token for token in part]
        for part in (prefix, suffix)
    )
    return Frame(
        prefix=tuple(prefix),
        suffix=tuple(suffix),
        before=before.replace(MASK, tokenizer.mask_token),
        after=after.replace(MASK, tokenizer.mask_token),
        opening=len(opening),
        closing=len(closing),
        soft=tuple(place for place, token in places if token == _SOFT_PLACE),
        read=next(place for place, token in places if token == is_read),
    )
