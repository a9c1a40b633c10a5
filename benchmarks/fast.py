"""fpt's side of the training benchmark: the class that the pipeline runs."""

from collections.abc import Callable

import numpy as np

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
from fpt.methods.contract import Examples, Setup
from fpt.methods.prompting.fpt import NeuralMethod
from fpt.neural.optimiser import Optimiser
from fpt.neural.passes import Passes
from fpt.settings.methods import EncoderSettings, FeaturePromptSettings, Recipe, TrainingSettings


def one_step(task: Task, draw: Draw) -> Callable[[], None]:
    method = _method(task, draw, seed=0)
    model = method.start(_examples(draw.train), _examples([]))
    optimiser = Optimiser(model, method.recipe.training, RATE, steps=100)
    passes, batch = (
        Passes(model, task.precision),
        method.inputs(_examples(draw.batch(task.step_texts))),
    )

    def step() -> None:
        passes.backward(batch)
        optimiser.step()

    return step


def whole_run(task: Task, draw: Draw, seed: int) -> None:
    method = _method(task, draw, seed)
    train, dev = _examples(draw.train), _examples(draw.dev)
    method.fit(train, dev, _examples([]))
    # A stored run has probabilities for all three, though the baselines score only the test texts.
    for examples in (train, dev, _examples(draw.test)):
        method.predict_proba(examples)


def needed_operations(task: Task, draw: Draw) -> float:
    """Floating-point operations in the matrix products that one step's result depends on.

    Padding counts for nothing, and the last layer only at the position that is read.
    """
    method = _method(task, draw, seed=0)
    config = method.pretrained.config
    size = config.hidden_size
    per_token = 4 * size**2 + 2 * size * config.intermediate_size
    products = 0
    for ids in method.inputs(_examples(draw.batch(task.step_texts))).ids:
        products += (config.num_hidden_layers - 1) * len(ids) * (per_token + 2 * len(ids) * size)
        products += per_token + 2 * len(ids) * size * config.num_attention_heads
        products += SOFT_TOKENS * size * (FEATURES + size)
    # A multiplication and an addition each; the backward pass does twice the forward's work.
    return 2 * 3 * products


def _method(task: Task, draw: Draw, seed: int) -> NeuralMethod:
    training = TrainingSettings(
        epochs=task.epochs,
        # No early stop: every side runs the same number of epochs, and keeps the same one.
        keep="best",
        patience=task.epochs,
        batch_size=BATCH,
        positions=POSITIONS,
        bias_correction=True,
        precision="bfloat16" if task.precision == "bfloat16" else "float32",
    )
    recipe = Recipe(
        kind="feature_prompt",
        encoder=EncoderSettings(name=task.encoder, learning_rate=RATE),
        training=training,
        templates=(TEMPLATE,),
        features="fpt",
        settings=vars(FeaturePromptSettings(prompt_length=SOFT_TOKENS)),
    )
    levels = tuple(map(str, range(draw.level_count)))
    return NeuralMethod(Setup(recipe=recipe, levels=levels, language="en", seed=seed))


def _examples(texts: Labelled) -> Examples:
    # The features' values do not change the work, so both sides use random ones.
    features = np.random.default_rng(0).normal(size=(len(texts), FEATURES))
    return Examples([text for text, _ in texts], features, np.array([level for _, level in texts]))
