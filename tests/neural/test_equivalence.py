"""With dropout off, the fast path equals a Hugging Face model trained in the usual way."""

import numpy as np
import pytest
import torch
from examples import FEATURES, sample, study, untrained
from transformers import AutoConfig, AutoModel, AutoTokenizer

from benchmarks.stock import DEVICE, Batch, StockFpt, Trainer
from benchmarks.workloads import TEMPLATE, Task
from fpt.downloads.encoders import encoder_folder
from fpt.neural.encoders import PackedBert, PlainEncoder
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Passes
from fpt.settings.methods import EncoderSettings

POSITIONS, SOFT_TOKENS, RATE, STEPS = 32, 3, 1e-3, 20
NO_DROPOUT = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
# How the fast path's names for a layer's parts are spelt in a BERT checkpoint.
LAYER_NAMES = {
    "mix": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "output_norm": "output.LayerNorm",
}


@pytest.fixture(scope="module", params=["bert", "three layers", "electra"])
def encoder(request, tmp_path_factory):
    """The real 2-layer BERT, a deeper random one, and a model that the fast path does not cover."""
    source, folder = encoder_folder(study().encoders["bert_tiny"]), tmp_path_factory.mktemp("model")
    torch.manual_seed(0)
    if request.param == "bert":
        model = AutoModel.from_pretrained(source, use_kernels=False, **NO_DROPOUT)
    else:
        config = AutoConfig.for_model(
            "electra" if request.param == "electra" else "bert",
            num_hidden_layers=3,
            num_attention_heads=4,
            hidden_size=32,
            embedding_size=32,
            intermediate_size=48,
            initializer_range=0.2,
            **NO_DROPOUT,
        )
        model = AutoModel.from_config(config)
    model.save_pretrained(folder)
    AutoTokenizer.from_pretrained(source).save_pretrained(folder)
    return EncoderSettings(name=str(folder), learning_rate=RATE)


class Pair:
    """fpt's model and the reference, with the same initial weights."""

    def __init__(self, encoder, **training):
        training = {"positions": POSITIONS, "bias_correction": True} | training
        self.method = untrained(
            "fpt", encoder=encoder, training=training, prompt_length=SOFT_TOKENS
        )
        self.fast = self.method.start(sample(0, 3), sample(5, 8))
        self.passes = Passes(self.fast, "float32")
        self.optimiser = Optimiser(self.fast, self.method.recipe.training, RATE, STEPS)
        self.stock = StockFpt(encoder.name, 3, FEATURES, SOFT_TOKENS)
        with torch.no_grad():
            for name, value in self.as_stock(lambda parameter: parameter).items():
                if not name.startswith("bert."):
                    self.stock.get_parameter(name).copy_(value)
        self.trainer = Trainer(self.stock, Task("padded", "", "", "", 1), STEPS, RATE)

    def batch(self, examples):
        encoded = self.stock.tokenizer(
            [f"{TEMPLATE} {text}" for text in examples.texts],
            padding=True,
            truncation=True,
            max_length=POSITIONS - SOFT_TOKENS,
            return_tensors="pt",
        )
        features = torch.from_numpy(self.method.scaler.transform(examples.features))
        parts = encoded["input_ids"], encoded["attention_mask"], features
        return Batch(*(part.to(DEVICE) for part in (*parts, torch.from_numpy(examples.levels))))

    def as_stock(self, pick):
        """`pick` of each of fpt's parameters but the word embeddings, by the reference's names."""
        prompt, encoder = self.fast.prompt, self.fast.encoder
        found = {"verbalizer.weight": pick(self.fast.head.words.weight)}
        for head in range(SOFT_TOKENS):
            found[f"heads.{head}.0.weight"] = pick(prompt.inner_weight)[head].T
            found[f"heads.{head}.0.bias"] = pick(prompt.inner_bias)[head, 0]
            found[f"heads.{head}.2.weight"] = pick(prompt.outer_weight)[head].T
            found[f"heads.{head}.2.bias"] = pick(prompt.outer_bias)[head, 0]
        if isinstance(encoder, PlainEncoder):
            return found | {f"bert.{n}": pick(p) for n, p in encoder.model.named_parameters()}
        found["bert.embeddings.position_embeddings.weight"] = pick(encoder.positions)
        found["bert.embeddings.token_type_embeddings.weight"] = pick(encoder.segments)
        for part in ("weight", "bias"):
            found[f"bert.embeddings.LayerNorm.{part}"] = pick(getattr(encoder.norm, part))
            for index, layer in enumerate(encoder.layers):
                stem = f"bert.encoder.layer.{index}"
                for ours, theirs in LAYER_NAMES.items():
                    found[f"{stem}.{theirs}.{part}"] = pick(layer.get_parameter(f"{ours}.{part}"))
                thirds = pick(getattr(layer.qkv, part)).chunk(3)
                for name, third in zip(("query", "key", "value"), thirds, strict=True):
                    found[f"{stem}.attention.self.{name}.{part}"] = third
        return found

    def fast_step(self, examples):
        self.passes.backward(self.method.inputs(examples))
        self.optimiser.step()

    def assert_same_logits(self, examples, tolerance):
        expected = self.stock.eval()(self.batch(examples)).cpu()
        found = self.passes.logits(self.method.inputs(examples))
        torch.testing.assert_close(found, expected, atol=tolerance, rtol=0)

    def assert_same_weights(self, stray_share=0):
        for name, value in self.as_stock(lambda parameter: parameter).items():
            # A key's bias has no true gradient: Adam blows up the reference's rounding errors.
            if not name.endswith("key.bias"):
                gaps = (value - self.stock.get_parameter(name)).abs()
                assert (gaps > RATE / 10).sum() <= stray_share * gaps.numel(), name
                assert gaps.max() <= 2 * RATE, name
        table, words = self.stock.bert.get_input_embeddings().weight, self.fast.words.eval()
        ours = words(torch.arange(len(table), device=DEVICE))
        torch.testing.assert_close(ours, table, atol=RATE / 10, rtol=0)
        # The other rows have only decayed, by far less than that tolerance.
        torch.testing.assert_close(ours[words.slots < 0], table[words.slots < 0], atol=0, rtol=2e-6)
        self.fast.words.train(self.fast.training)


def test_only_bert_takes_the_fast_path(encoder):
    pair = Pair(encoder)
    is_bert = pair.stock.bert.config.model_type == "bert"
    assert type(pair.fast.encoder) is (PackedBert if is_bert else PlainEncoder)
    assert all(module.training for module in pair.fast.modules())


def test_logits_on_texts_of_mixed_lengths_some_truncated(encoder):
    pair = Pair(encoder)
    lengths = [len(ids) for ids in pair.method.inputs(sample(8, 12)).ids]
    assert min(lengths) < POSITIONS and lengths.count(POSITIONS) > 1
    pair.assert_same_logits(sample(8, 12), 2e-5)


@pytest.mark.parametrize("piece_tokens", [10_000, 70, 1])
def test_gradients_whether_or_not_the_batch_is_cut_into_pieces(encoder, piece_tokens):
    pair = Pair(encoder)
    pair.passes.piece_tokens = piece_tokens
    loss = pair.passes.backward(pair.method.inputs(sample(0, 3)))
    expected = pair.trainer.loss(pair.batch(sample(0, 3)))
    expected.backward()

    assert loss.item() == pytest.approx(expected.item(), rel=1e-5)
    gradients = pair.as_stock(lambda parameter: parameter.grad)
    table = pair.stock.bert.get_input_embeddings().weight
    words = torch.zeros_like(table).index_copy(
        0, pair.fast.words.trained_ids, pair.fast.words.rows.grad
    )
    gradients["bert.embeddings.word_embeddings.weight"] = words
    assert set(gradients) == {n for n, p in pair.stock.named_parameters() if p.grad is not None}
    for name, gradient in gradients.items():
        torch.testing.assert_close(
            gradient, pair.stock.get_parameter(name).grad, atol=2e-5, rtol=1e-3, msg=name
        )


def test_weights_after_several_steps(encoder):
    pair = Pair(encoder)
    # Some rows of the embeddings get a gradient in one step and none in the next.
    for examples in [sample(0, 3), sample(0, 1), sample(0, 2)] * 2:
        pair.fast_step(examples)
        pair.trainer.step(pair.batch(examples))
    # With an epsilon of 1e-8, rounding can decide the step of a weight with almost no gradient.
    pair.assert_same_weights(stray_share=1e-4)
    pair.assert_same_logits(sample(8, 12), 2e-3)


def test_weights_follow_adamw_without_bias_correction(encoder):
    pair = Pair(encoder, bias_correction=False)
    moments = {p: [0, 0] for p in pair.stock.parameters()}
    # One step of warm-up in 20, then a linear decay.
    for rate in np.array([0, 19, 18, 17]) / 19 * RATE:
        pair.fast_step(sample(0, 3))
        pair.stock.zero_grad()
        pair.trainer.loss(pair.batch(sample(0, 3))).backward()
        torch.nn.utils.clip_grad_norm_(pair.stock.parameters(), 1.0)
        for name, p in pair.stock.named_parameters():
            if p.grad is not None:
                mean, square = moments[p]
                moments[p] = mean, square = (
                    0.9 * mean + 0.1 * p.grad,
                    0.999 * square + p.grad**2 / 1000,
                )
                p.data *= 1 if "bias" in name or "LayerNorm" in name else 1 - rate * 0.01
                p.data -= rate * mean / (square.sqrt() + 1e-6)
    pair.assert_same_weights()
