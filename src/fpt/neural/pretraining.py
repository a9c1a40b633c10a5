"""FPT+'s network, and its training on several corpora whose scales need not agree."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from fpt.errors import FptError
from fpt.messages import _
from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.frames import CLS, SOFT, new_frame
from fpt.neural.hardware import keep_freed_memory, suitable_kernels, to_device
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Passes
from fpt.neural.pretrained import Pretrained, TokenIds
from fpt.neural.prompts import FeaturePrompt
from fpt.progress import tracked
from fpt.settings.methods import TrainingSettings


class _AllStates(nn.Module):
    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        return hidden


class WindowScorer(Classifier):
    """It reads windows of a text's tokens, each behind the whole text's feature prompt."""

    def __init__(
        self, pretrained: Pretrained, text_ids: Tensor, features: int, prompt_length: int
    ) -> None:
        frame, size = (
            new_frame(pretrained, SOFT + CLS, prompt_length),
            pretrained.config.hidden_size,
        )
        prefix, end = np.array(frame.prefix), np.array(frame.suffix)
        trained_ids = torch.from_numpy(np.unique(np.concatenate([prefix, text_ids.numpy(), end])))
        prompt = FeaturePrompt(features, size, prompt_length)
        super().__init__(pretrained, frame, trained_ids, _AllStates(), prompt)
        self.read = None
        self._prefix, self._end = prefix, end
        self.direction = nn.Parameter(torch.zeros(size, device=self.device))

    def framed(self, windows: Sequence[TokenIds], features: NDArray[np.float32]) -> Inputs:
        ids = [np.concatenate([self._prefix, window, self._end]) for window in windows]
        return Inputs(ids, features, np.zeros(len(ids), np.int64))

    def forward(self, inputs: Inputs) -> Tensor:
        """[B, 1 + H]: each window's score, and then the mean of its tokens' final states."""
        by_window = super().forward(inputs).split([len(ids) for ids in inputs.ids])
        states = torch.stack([each.mean(0) for each in by_window])
        return torch.column_stack([(states * self.direction).sum(1), states])

    def measure(
        self, texts: Sequence[Sequence[TokenIds]], features: NDArray[np.float32]
    ) -> NDArray[np.float64]:
        """The mean of `forward` over each text's windows."""
        counts = np.array([len(windows) for windows in texts])
        every = [window for windows in texts for window in windows]
        rows = Passes(self, "float32").logits(self.framed(every, features.repeat(counts, axis=0)))
        return np.add.reduceat(rows.double().numpy(), counts.cumsum() - counts) / counts[:, None]


def spread_windows(ids: TokenIds, size: int, most: int) -> list[TokenIds]:
    """The text in windows of even length. Of a long text, `most` that are evenly spread."""
    windows = np.array_split(ids, max(1, -(-len(ids) // size)))
    count = min(most, len(windows))
    return [windows[(2 * n + 1) * len(windows) // (2 * count)] for n in range(count)]


def all_token_ids(pretrained: Pretrained, text: str) -> TokenIds:
    # By line, since the tokenizer's records of a whole book would take gigabytes.
    lines = (
        pretrained.tokenizer.encode(line, add_special_tokens=False, split_special_tokens=True)
        for line in text.split("\n")
    )
    return np.concatenate([np.array(ids, np.int64) for ids in lines])


_OPTIMISER = TrainingSettings(warmup=0.1, bias_correction=True)
# A batch holds as many texts as make about this many full windows.
_WINDOWS_PER_BATCH = 12


def pretrain(
    model: WindowScorer, corpora: Sequence[Inputs], steps: int, window: int, rate: float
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
    for number in tracked(chosen, _("Pre-training")):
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
            raise FptError(
                "The loss became {loss} in pre-training. Lower pretraining_rate.",
                loss=losses[-1],
            )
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
