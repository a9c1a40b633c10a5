"""Small inputs and setups that several test files share."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from fpt.corpora.sources import SAMPLE
from fpt.languages import get_language
from fpt.methods.contract import Examples, Setup, method_class
from fpt.settings import LANGUAGES
from fpt.study.settings.loading import load_study
from fpt.study.settings.recipes import recipes

ROOT = Path(__file__).resolve().parents[1]
LEVELS = ("easy", "medium", "hard")
DIFFICULTY = {code: get_language(code).feature_set("difficulty") for code in LANGUAGES}
COLUMNS = DIFFICULTY["en"].columns
FEATURES = len(COLUMNS)


def study(**overrides):
    return load_study(ROOT / "params.yaml", overrides)


def columns_of(recipe):
    """The made-up features stand for any feature set but the second, whose columns differ."""
    is_later = recipe.features in ("difficulty_v2", "difficulty_v3")
    return get_language("en").feature_set(recipe.features).columns if is_later else COLUMNS


def sample(start, stop, method=None):
    """Texts of several lengths from each level, with made-up features that rise with the level."""
    texts, levels = [], []
    for level, name in enumerate(LEVELS):
        for number, path in enumerate(sorted((SAMPLE / "en" / name).glob("*.txt"))[start:stop]):
            texts.append(" ".join(path.read_text().split()[: 6 + 9 * number + level]))
            levels.append(level)
    levels = np.array(levels, dtype=np.int64)
    width = len(method.setup.columns) if method else FEATURES
    noise = np.random.default_rng(start).normal(0, 0.3, (len(texts), width))
    return Examples(texts, abs(1 + levels[:, None] + noise), levels, base=np.eye(3)[levels])


def untrained(name, *, seed=0, turn=0, corpus="sample_en", encoder=None, training=(), **settings):
    """The method of that name in params.yaml, for a short training."""
    recipe = recipes(study(), name, corpus)[0]
    brief = {"epochs": 2, "positions": 64, "precision": "float32"} | dict(training)
    recipe = replace(
        recipe,
        encoder=encoder or recipe.encoder,
        training=replace(recipe.training, **brief),
        settings=recipe.settings | settings,
    )
    columns = columns_of(recipe)
    setup = Setup(
        recipe=recipe, levels=LEVELS, language=corpus[-2:], columns=columns, seed=seed, turn=turn
    )
    return method_class(recipe.kind)(setup)


def fitted(name, **options):
    method = untrained(name, **options)
    method.fit(sample(0, 3, method), sample(3, 5, method), sample(5, 8, method).without_levels())
    return method


def shown(method, text="Cats sleep.", frame=None):
    """The input as tokens, with * for a soft one and brackets around the one that is read."""
    frame = frame or method.new_frame()
    (ids,) = frame.wrap(method.pretrained, [text], method.recipe.training.positions)
    tokens = method.pretrained.tokenizer.convert_ids_to_tokens(ids.tolist())
    for place in frame.soft:
        tokens[place] = "*"
    tokens[frame.read] = f"({tokens[frame.read]})"
    return " ".join(tokens)
