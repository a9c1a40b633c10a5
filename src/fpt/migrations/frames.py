"""The input of a saved method of version 1, whose template and text were tokenised in pieces."""

from dataclasses import replace
from typing import Any


def piecewise_frame(method: Any) -> Any:
    """With BERT's tokenizer it equals today's. With others, some spaces differ."""
    frame, pretrained = method.new_frame(), method.pretrained
    if not frame.before:
        return frame
    pieces, soft = method.template().split("[MASK]"), frame.soft
    if is_p_tuning := method.recipe.kind == "p_tuning":
        replaced = method.replaced_words()[1]
        pieces = [pieces[0].strip(), replaced.strip(), pieces[1].removeprefix(replaced)]
    first, second, *anchors = (ids.tolist() for ids in pretrained.token_ids(pieces))
    read = len(frame.prefix) + len(first)
    if is_p_tuning:
        soft = (*range(1, read), *range(read + 1, read + 1 + len(second)))
    mask = pretrained.tokenizer.mask_token_id
    prefix = (*frame.prefix, *first, mask, *second, *(anchors[0] if anchors else ()))
    return replace(frame, prefix=prefix, before="", opening=0, soft=soft, read=read)
