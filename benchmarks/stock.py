"""The baselines: FPT as a usual Hugging Face script trains it.

`stock` pads every text to 512 positions; `padded` pads to the longest in each batch. They share
no code with fpt, and the tests hold fpt's logits, gradients and weights equal to theirs.
"""

import math
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

from benchmarks.workloads import (
    BATCH,
    FEATURES,
    POSITIONS,
    RATE,
    SOFT_TOKENS,
    TEMPLATE,
    Draw,
    Labelled,
    Task,
)

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Batch(NamedTuple):
    ids: Tensor
    mask: Tensor
    features: Tensor
    levels: Tensor


class StockFpt(nn.Module):
    def __init__(self, encoder: str, levels: int, features: int, soft_tokens: int) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(encoder)
        self.bert = AutoModel.from_pretrained(encoder, use_kernels=False)
        size = self.bert.config.hidden_size
        self.heads = nn.ModuleList(
            nn.Sequential(nn.Linear(features, size), nn.Tanh(), nn.Linear(size, size))
            for _ in range(soft_tokens)
        )
        self.verbalizer = nn.Linear(size, levels, bias=False)
        template = self.tokenizer(TEMPLATE)["input_ids"]
        self.read = soft_tokens + template.index(self.tokenizer.mask_token_id)

    def soft_tokens(self, features: Tensor) -> Tensor:
        return torch.stack([head(features) for head in self.heads], dim=1)

    def forward(self, batch: Batch) -> Tensor:
        soft = self.soft_tokens(batch.features)
        words = torch.cat([soft, self.bert.get_input_embeddings()(batch.ids)], dim=1)
        mask = torch.cat([batch.mask.new_ones(soft.shape[:2]), batch.mask], dim=1)
        hidden = self.bert(inputs_embeds=words, attention_mask=mask).last_hidden_state
        return self.verbalizer(hidden[:, self.read]).float()


class Dataset:
    """Tokenised once per run."""

    def __init__(self, model: StockFpt, texts: Labelled, task: Task, positions: int) -> None:
        encoded = model.tokenizer(
            [f"{TEMPLATE} {text}" for text, _ in texts],
            truncation=True,
            padding="max_length" if task.loop == "stock" else "longest",
            max_length=positions - len(model.heads),
            return_tensors="pt",
        )
        features = torch.randn(len(texts), FEATURES)
        levels = torch.tensor([level for _, level in texts])
        self.all = Batch(encoded["input_ids"], encoded["attention_mask"], features, levels)
        self._trims = task.loop == "padded"

    def batches(self, shuffle: bool = False) -> list[Batch]:
        order = (torch.randperm if shuffle else torch.arange)(len(self.all.ids))
        return [self._batch(rows) for rows in order.split(BATCH)]

    def _batch(self, rows: Tensor) -> Batch:
        ids, mask, features, levels = (tensor[rows] for tensor in self.all)
        width = int(mask.sum(1).max()) if self._trims else ids.shape[1]
        return Batch(*(t.to(DEVICE) for t in (ids[:, :width], mask[:, :width], features, levels)))


class Trainer:
    def __init__(self, model: StockFpt, task: Task, steps: int, rate: float = RATE) -> None:
        self.model, self._is_reduced = model.to(DEVICE), task.precision == "bfloat16"
        named = list(model.named_parameters())
        exempt = {name for name, _ in named if "bias" in name or "norm" in name.lower()}
        self.optimiser = torch.optim.AdamW(
            [
                {"params": [p for name, p in named if name not in exempt], "weight_decay": 0.01},
                {"params": [p for name, p in named if name in exempt], "weight_decay": 0.0},
            ],
            lr=rate,
        )
        self.schedule = get_linear_schedule_with_warmup(self.optimiser, int(0.05 * steps), steps)
        self.calibrator = torch.optim.Adam(model.heads.parameters(), lr=1e-3)

    def loss(self, batch: Batch) -> Tensor:
        with torch.autocast(DEVICE, torch.bfloat16, enabled=self._is_reduced):
            return nn.functional.cross_entropy(self.model(batch), batch.levels)

    def step(self, batch: Batch) -> None:
        self.model.train()
        self.loss(batch).backward()
        nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
        self.optimiser.step()
        self.schedule.step()
        self.optimiser.zero_grad()

    def calibrate(self, features: Tensor, levels: Tensor) -> None:
        members = nn.functional.one_hot(levels).T.float()
        shares = members / members.sum(1, keepdim=True)

        def similarity(vectors: Tensor) -> Tensor:
            units = nn.functional.normalize(vectors, dim=1)
            return shares @ (units @ units.T) @ shares.T

        order = similarity(features).argsort(dim=0, descending=True)
        ranked = similarity(self.model.soft_tokens(features).mean(1)).gather(0, order)
        (ranked.flip(0).logcumsumexp(0).flip(0) - ranked).sum(0).mean().backward()
        self.calibrator.step()
        self.calibrator.zero_grad()

    @torch.no_grad()
    def mean_loss(self, data: Dataset) -> float:
        self.model.eval()
        total = sum(self.loss(batch).item() * len(batch.ids) for batch in data.batches())
        return total / len(data.all.ids)


def one_step(task: Task, draw: Draw) -> Callable[[], None]:
    model = StockFpt(task.encoder, draw.level_count, FEATURES, SOFT_TOKENS)
    trainer = Trainer(model, task, steps=100)
    (batch,) = Dataset(model, draw.batch(task.step_texts), task, POSITIONS).batches()
    return lambda: trainer.step(batch)


def whole_run(task: Task, draw: Draw, seed: int) -> None:
    torch.manual_seed(seed)
    model = StockFpt(task.encoder, draw.level_count, FEATURES, SOFT_TOKENS)
    train, dev, test = (
        Dataset(model, x, task, POSITIONS) for x in (draw.train, draw.dev, draw.test)
    )
    trainer = Trainer(model, task, task.epochs * math.ceil(len(draw.train) / BATCH))
    best = math.inf
    with tempfile.TemporaryDirectory() as folder:
        checkpoint = Path(folder, "best.pt")
        for _ in range(task.epochs):
            for batch in train.batches(shuffle=True):
                trainer.step(batch)
            for _ in range(5):
                trainer.calibrate(train.all.features.to(DEVICE), train.all.levels.to(DEVICE))
            if (loss := trainer.mean_loss(dev)) < best:
                best = loss
                torch.save(model.state_dict(), checkpoint)
        model.load_state_dict(torch.load(checkpoint, weights_only=True))
    trainer.mean_loss(test)
