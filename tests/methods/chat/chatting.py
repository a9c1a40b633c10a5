"""Fitted chat methods and a few texts for them."""

import numpy as np

from fpt.data import catalogues
from fpt.methods.contract import Examples, Setup, method_class
from fpt.settings.methods import EncoderSettings, Recipe, TrainingSettings

ENCODERS = catalogues("encoders")["encoders"]
SMOLLM2 = EncoderSettings(**ENCODERS["smollm2"])
LEVELS = ("easy", "medium", "hard")


def examples(*texts):
    """Texts of the levels 0, 1, 2, 0 and so on."""
    return Examples(texts, np.zeros((len(texts), 0)), np.arange(len(texts)) % 3)


NONE = examples()
TRAIN = examples(
    "The cat sat on the mat.",
    "Beavers build dams, which slow the river down.",
    "Jurisprudence presupposes an interpretive community.",
)


def fitted(kind, train, *, encoder=None, language="en", levels=LEVELS, seed=0, **settings):
    training = TrainingSettings(precision="float32")
    recipe = Recipe(kind=kind, encoder=encoder, training=training, templates=(), settings=settings)
    method = method_class(kind)(Setup(recipe=recipe, levels=levels, language=language, seed=seed))
    method.fit(train, examples("A dev text."), NONE)
    return method


def local(train=NONE, **options):
    return fitted("local_chat", train, **{"encoder": SMOLLM2, "reply_tokens": 4} | options)


def remote(url, train=NONE, **options):
    return fitted("endpoint_chat", train, endpoint=url, **{"model": "mock", "retries": 0} | options)
