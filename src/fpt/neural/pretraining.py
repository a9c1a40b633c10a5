"""Training a `DifficultyEncoder` on several corpora, whose scales need not agree."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from fpt.errors import FptError
from fpt.neural.classifier import Inputs
from fpt.neural.difficulty_encoder import DifficultyEncoder
from fpt.neural.hardware import keep_freed_memory, suitable_kernels, to_device
from fpt.neural.optimiser import Optimiser
from fpt.neural.pretrained import TokenIds
from fpt.progress import tracked
from fpt.settings.methods import TrainingSettings

_OPTIMISER = TrainingSettings(warmup=0.1, bias_correction=True)
# A batch holds as many texts as make about this many full windows.
_WINDOWS_PER_BATCH = 12


def pretrain(
    model: DifficultyEncoder, corpora: Sequence[Inputs], steps: int, window: int, rate: float
) -> list[float]:
    """Return each step's loss. `corpora` have unframed, uncut ids.

    A step reads a random window of each of a few texts from one corpus. Corpora are drawn by the
    square root of their size, so that a small one is neither lost nor learnt by heart.
    """
    generator = np.random.default_rng(torch.initial_seed())
    sizes = np.sqrt([len(corpus) for corpus in corpora])
    batches = [_batches(corpus, window, generator) for corpus in corpora]
    optimiser, losses = Optimiser(model, _OPTIMISER, rate, steps), []
    keep_freed_memory()
    model.train()
    chosen = generator.choice(len(corpora), steps, p=sizes / sizes.sum())
    for number in tracked(chosen, "Pre-training"):
        batch = next(batches[number])
        windows = [_random_window(ids, window, generator) for ids in batch.ids]
        targets = (batch.levels / corpora[number].levels.std()).astype(np.float32)
        with suitable_kernels(model.device, "float32"):
            scores = model(model.framed(windows, batch.features))[:, 0]
            loss = centred_error(scores, to_device(targets, model.device))
            loss.backward()
        optimiser.step()
        losses.append(loss.item())
        if not math.isfinite(losses[-1]):
            raise FptError(f"The loss became {losses[-1]} in pre-training. Lower pretraining_rate.")
    return losses


def centred_error(scores: Tensor, targets: Tensor) -> Tensor:
    """The squared error once the batch has its own offset: only differences of level count."""
    return (scores - targets).var()


def _batches(corpus: Inputs, window: int, generator: np.random.Generator) -> Iterator[Inputs]:
    """Without end, in a new order on each pass."""
    mean_length = np.mean([min(len(ids), window) for ids in corpus.ids])
    size = min(round(_WINDOWS_PER_BATCH * window / max(mean_length, 1)), len(corpus))  # type: ignore[operator]
    while True:
        order = generator.permutation(len(corpus))
        for start in range(0, len(corpus) - size + 1, size):
            yield corpus[order[start : start + size]]


def _random_window(ids: TokenIds, size: int, generator: np.random.Generator) -> TokenIds:
    start = generator.integers(max(len(ids) - size, 0) + 1)
    return ids[start : start + size]
