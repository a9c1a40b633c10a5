"""Self-attention over packed sequences: A heads of size D, H = A * D."""

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from fpt.neural.dropout import Dropout
from fpt.neural.packing import Packing


def attend(qkv: Tensor, packing: Packing, heads: int, dropout: Dropout) -> Tensor:
    """Every token's context [T, H], from its query, key and value [T, 3H]."""
    if not qkv.is_cpu:
        return attend_padded(qkv, packing, heads, dropout)
    if dropout.is_active:
        # One text at a time, so that its attention weights stay in the processor's cache.
        contexts = [_attend_dropping(text, heads, dropout) for text in qkv.split(packing.lengths)]
    else:
        contexts = [
            _join(scaled_dot_product_attention(*_split(block, heads))).flatten(0, 1)
            for block in packing.even_blocks(qkv)
        ]
    return torch.cat(contexts)


def attend_padded(qkv: Tensor, packing: Packing, heads: int, dropout: Dropout) -> Tensor:
    """One fused kernel for the whole batch: on a GPU, launches cost more than padding here."""
    context = scaled_dot_product_attention(
        *_split(packing.pad(qkv), heads),
        attn_mask=None if packing.is_even else packing.mask[:, None, None],
        dropout_p=dropout.rate if dropout.is_active else 0.0,
    )
    return packing.unpad(_join(context))


def attend_from_one(
    readers: Tensor,
    hidden: Tensor,
    qkv: torch.nn.Linear,
    packing: Packing,
    heads: int,
    dropout: Dropout,
) -> Tensor:
    """The context [B, H] of one token per sequence, with no key or value computed for the others.

    q . (Wk x + bk) is (Wk' q) . x plus a constant that softmax ignores, and the weighted sum of
    Wv x + bv is Wv (the weighted sum of x) + bv (the sum of weights).
    """
    to_query, to_key, to_value = qkv.weight.unflatten(0, (3, heads, -1))  # [A, D, H]
    query_bias, _, value_bias = qkv.bias.unflatten(0, (3, heads, 1, -1))  # [A, 1, D]
    query = (readers @ to_query.mT + query_bias) * to_query.shape[1] ** -0.5  # [A, B, D]
    tokens = packing.pad(hidden)  # [B, L, H]
    scores = (query @ to_key).transpose(0, 1) @ tokens.mT  # [B, A, L]
    weights = dropout(scores.where(packing.mask[:, None], -torch.inf).softmax(-1))
    context = (weights @ tokens).transpose(0, 1) @ to_value.mT  # [A, B, D]
    return _join(context + value_bias * weights.sum(-1).T[..., None])


def _attend_dropping(qkv: Tensor, heads: int, dropout: Dropout) -> Tensor:
    # On a CPU the fused kernel has no dropout.
    query, key, value = _split(qkv, heads)
    weights = torch.bmm(query * query.shape[-1] ** -0.5, key.mT).softmax(-1)  # [A, L, L]
    return _join(torch.bmm(weights * dropout.kept(weights), value * dropout.scale))


def _split(qkv: Tensor, heads: int) -> tuple[Tensor, Tensor, Tensor]:
    """[..., L, 3H] to three of [..., A, L, D]."""
    query, key, value = qkv.unflatten(-1, (3, heads, -1)).unbind(-3)
    return query.transpose(-3, -2), key.transpose(-3, -2), value.transpose(-3, -2)


def _join(context: Tensor) -> Tensor:
    """[..., A, L, D] to [..., L, H]."""
    return context.transpose(-3, -2).flatten(-2)
