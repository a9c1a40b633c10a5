"""An encoder behind a feature prompt, which gives a text one score of difficulty."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from fpt.neural.classifier import Classifier, Inputs
from fpt.neural.feature_prompt import FeaturePrompt
from fpt.neural.frames import cls_frame
from fpt.neural.passes import Passes
from fpt.neural.pretrained import Pretrained, TokenIds


class _AllStates(nn.Module):
    def forward(self, hidden: Tensor, features: Tensor) -> Tensor:
        return hidden


class DifficultyEncoder(Classifier):
    """It reads windows of a text's tokens, each behind the whole text's feature prompt."""

    def __init__(
        self, pretrained: Pretrained, text_ids: Tensor, features: int, prompt_length: int
    ) -> None:
        frame, size = cls_frame(pretrained, prompt_length), pretrained.config.hidden_size
        prefix, end = np.array(frame.prefix), np.array([pretrained.tokenizer.sep_token_id])
        trained_ids = torch.from_numpy(np.unique(np.concatenate([prefix, text_ids.numpy(), end])))
        prompt = FeaturePrompt(features, size, prompt_length)
        super().__init__(pretrained, frame, trained_ids, _AllStates(), prompt)
        self.read = None  # type: ignore[assignment]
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
        pretrained.tokenizer.encode(line, add_special_tokens=False) for line in text.split("\n")
    )
    return np.concatenate([np.array(ids, np.int64) for ids in lines])
