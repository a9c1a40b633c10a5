"""SetFit (Tunstall et al., 2022), through its own library: contrastive tuning, then a head."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from datasets import Dataset
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer
from sentence_transformers.base.modules.input_module import InputModule
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer
from setfit import SetFitModel, Trainer, TrainingArguments
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from fpt.downloads.encoders import encoder_folder
from fpt.errors import FptError
from fpt.messages import _
from fpt.methods.contract import Examples, Setup
from fpt.neural.encoders import PackedBert, is_covered
from fpt.neural.hardware import (
    current_device,
    keep_freed_memory,
    resolve_precision,
    suitable_kernels,
)
from fpt.neural.packing import Packing
from fpt.neural.pretrained import Pretrained, load_pretrained
from fpt.neural.word_embeddings import WordEmbeddings
from fpt.settings.methods import SetFitSettings

# The encoder that SetFit tunes, in the precision and at the cost of the other methods' own.


class Body(SentenceTransformer):
    """SetFit's own switch for mixed precision has no bfloat16, and leaves out prediction."""

    precision = "float32"

    def forward(self, input: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        is_reduced = self.precision == "bfloat16"
        with torch.autocast(self.device.type, torch.bfloat16, enabled=is_reduced):
            return super().forward(input, **kwargs)


class PackedSentences(InputModule):
    """BERT with mean pooling: no padding, and trained embeddings for `training_texts` alone."""

    def __init__(self, pretrained: Pretrained, positions: int, training_texts: list[str]) -> None:
        super().__init__()
        self.tokenizer = pretrained.tokenizer
        self._pretrained, self._positions = pretrained, min(positions, pretrained.positions)
        seen = self.preprocess(training_texts)["input_ids"].unique().to(current_device())
        self.words = WordEmbeddings(pretrained.model.get_input_embeddings().weight, seen)
        self.encoder = PackedBert(pretrained.config, pretrained.model.state_dict())

    def preprocess(
        self, inputs: Sequence[Any], prompt: str | None = None, **_: Any
    ) -> dict[str, Any]:
        tokenizer = self._pretrained.tokenizer
        first, last = [tokenizer.cls_token_id], [tokenizer.sep_token_id]
        ids = [
            np.concatenate([first, own[: self._positions - 2], last])
            for own in self._pretrained.token_ids(inputs)
        ]
        return {
            "input_ids": torch.from_numpy(np.concatenate(ids)),
            "lengths": torch.tensor([len(own) for own in ids]),
        }

    def forward(self, features: dict[str, Any], **_: Any) -> dict[str, Any]:
        ids: Tensor = features["input_ids"]
        packing = Packing(features["lengths"].tolist(), ids.device)
        states = self.encoder(self.words(ids), packing, None)
        means = packing.pad(states).sum(1) / features["lengths"][:, None]
        return features | {"sentence_embedding": means}

    def save(self, output_path: str, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError("The study stores a run's answers, and never its encoder.")


_NO_STORAGE = _(
    "SetFit stores its head as a pickle, so it is for the study only. Use another method."
)


class SetFit:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.settings = setup, SetFitSettings(**setup.recipe.settings)
        self.details: dict[str, Any] = {}
        self._precision = resolve_precision(setup.recipe.training.precision)

    def fit(self, train: Examples, dev: Examples, unlabelled: Examples) -> None:
        """SetFit has no early stopping, so it trains on the dev texts too."""
        texts, levels = [*train.texts, *dev.texts], [*train.levels.tolist(), *dev.levels.tolist()]
        torch.manual_seed(self.setup.seed)
        body = Body(modules=self._modules(texts))
        body.precision = self._precision
        self._model = SetFitModel(model_body=body, model_head=LogisticRegression())
        # The library's own length of training: one pass over as many like as unlike pairs.
        unlike = (len(levels) ** 2 - int((np.bincount(levels) ** 2).sum())) // 2
        full_pass = -(-2 * unlike // self.settings.pairs_per_step)
        steps = min(self.settings.max_steps or full_pass, full_pass)
        keep_freed_memory()
        with (
            tempfile.TemporaryDirectory() as scratch,
            suitable_kernels(current_device(), self._precision),
        ):
            arguments = TrainingArguments(
                output_dir=scratch,
                max_steps=steps,
                batch_size=self.settings.pairs_per_step,
                body_learning_rate=self.settings.learning_rate
                * self.setup.recipe.training.rate_factor,
                seed=self.setup.seed,
                save_strategy="no",
                report_to="none",
                show_progress_bar=False,
            )
            examples = Dataset.from_dict({"text": texts, "label": levels})
            Trainer(model=self._model, args=arguments, train_dataset=examples).train()
        self.details = {"steps": steps, "capped": steps < full_pass}

    def predict_proba(self, examples: Examples) -> NDArray[np.float64]:
        if not len(examples):
            return np.zeros((0, len(self.setup.levels)))
        with suitable_kernels(current_device(), self._precision):
            found = self._model.predict_proba(list(examples.texts), batch_size=8, as_numpy=True)
        return np.asarray(found, float)

    def save(self, folder: Path) -> None:
        raise FptError(_NO_STORAGE)

    @classmethod
    def load(cls, folder: Path) -> Self:
        raise FptError(_NO_STORAGE)

    def _modules(self, training_texts: list[str]) -> list[torch.nn.Module]:
        """The encoder with mean pooling, as the sentence-transformers models have it."""
        encoder, positions = self.setup.recipe.encoder, self.setup.recipe.training.positions
        assert encoder
        pretrained = load_pretrained(encoder)
        if is_covered(pretrained.config):
            return [PackedSentences(pretrained, positions, training_texts)]
        reader = Transformer(
            str(encoder_folder(encoder)),
            max_seq_length=positions,
            model_kwargs={"use_kernels": False},
            config_kwargs={"num_hidden_layers": encoder.layers} if encoder.layers else {},
        )
        return [reader, Pooling(reader.get_embedding_dimension())]
