import pytest
import torch

from fpt.neural.attention import attend, attend_from_one, attend_padded
from fpt.neural.dropout import Dropout
from fpt.neural.packing import Packing

CPU = torch.device("cpu")
HEADS, SIZE = 2, 8


def by_the_book(qkv, mask_of=lambda weights: 1):
    """One sequence's attention, a head at a time."""
    query, key, value = (part.chunk(HEADS, dim=1) for part in qkv.chunk(3, dim=1))
    weights = torch.stack([(q @ k.T / 2).softmax(1) for q, k in zip(query, key, strict=True)])
    weights = weights * mask_of(weights)
    return torch.cat([w @ v for w, v in zip(weights, value, strict=True)], dim=1)


def seeded_dropout():
    torch.manual_seed(5)
    return Dropout(0.25)


@pytest.mark.parametrize("lengths", [[5, 5, 3, 1], [4, 4], [2, 6, 2]])
@pytest.mark.parametrize("implementation", [attend, attend_padded])
def test_sequences_attend_only_to_themselves(implementation, lengths):
    qkv = torch.randn(sum(lengths), 3 * SIZE, generator=torch.Generator().manual_seed(0))
    found = implementation(qkv, Packing(lengths, CPU), HEADS, Dropout(0.5).eval())
    torch.testing.assert_close(found, torch.cat([by_the_book(x) for x in qkv.split(lengths)]))


def test_dropout_falls_on_the_attention_weights_in_both_directions():
    lengths, twin = [6, 6, 4], seeded_dropout()
    qkv = torch.randn(sum(lengths), 3 * SIZE, requires_grad=True)
    found = attend(qkv, Packing(lengths, CPU), HEADS, seeded_dropout())
    expected = torch.cat(
        [by_the_book(x, lambda w: twin.kept(w) / 0.75) for x in qkv.split(lengths)]
    )
    upstream = torch.randn_like(found)
    torch.testing.assert_close(found, expected)
    torch.testing.assert_close(*(torch.autograd.grad(y, qkv, upstream) for y in (found, expected)))


def test_the_last_layers_shortcut_holds_when_dropped_weights_no_longer_sum_to_one():
    twin = seeded_dropout()
    hidden, qkv = torch.randn(9, SIZE), torch.nn.Linear(SIZE, 3 * SIZE)
    found = attend_from_one(hidden[2:3], hidden, qkv, Packing([9], CPU), HEADS, seeded_dropout())
    mask = twin.kept(torch.empty(HEADS, 1, 9)) / 0.75
    assert (mask == 0).any()
    torch.testing.assert_close(found, by_the_book(qkv(hidden), lambda _: mask)[2:3])
