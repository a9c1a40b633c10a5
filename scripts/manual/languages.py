"""The other languages: which there are, and what was measured in them."""

import json
import textwrap

from fpt.data import catalogues
from fpt.data.languages import profiles
from fpt.settings import LANGUAGES
from scripts.manual.markdown import table
from scripts.manual.published import PUBLISHED, few_shot_scores

_PRESET = "languages"
_METHODS = {
    "length": "Length",
    "formula": "LIX",
    "difficulty_svm": "SVM on the same features",
    "ordinal": "`ordinal`, the default",
    "fpt_2_layers": "FPT, two layers of multilingual MiniLM",
    "aya_32b": "Aya 32B, with no examples",
}


def _corpora() -> dict[str, str]:
    """Each one's language."""
    known = catalogues("corpora", "encoders", "methods", "presets")
    names = known["presets"][_PRESET]["grid"]["corpora"]
    return {name: known["corpora"][name]["language"] for name in names}


def _table(first: str, rows: list[list[str]]) -> str:
    return table([first, *(profiles()[code].name for code in _corpora().values())], rows)


def language_lists() -> str:
    others = [own for code, own in profiles().items() if code not in LANGUAGES]
    listed = [own for own in others if own.frequencies and own.code not in _corpora().values()]
    names = ", ".join(sorted(f"{own.name} (`{own.code}`)" for own in listed))
    codes = " ".join(own.code for own in others if not own.frequencies)
    return (
        f"{textwrap.fill(f'**These run, and were not measured:** {names}.', 110)}\n\n"
        f"{textwrap.fill(f'**These run without word frequencies:** {codes}.', 110)}"
    )


def languages_zero_shot() -> str:
    rows = json.loads((PUBLISHED / _PRESET / "zero_shot.json").read_bytes())
    found = {(row["signal"], row["corpus"]): f"{row['spearman']:.2f}" for row in rows}
    signals = dict.fromkeys(signal for signal, __ in found)
    cells = [[own, *(found.get((own, name), "–") for name in _corpora())] for own in signals]
    return _table("Signal", cells)


def languages_few_shot() -> str:
    rows = few_shot_scores(_PRESET).astype({"k": int}).query("k == 4")
    means = rows.groupby(["method", "corpus"])["balanced_accuracy"].mean()
    found = means.map(lambda mean: f"{100 * mean:.1f}").to_dict()
    cells = [
        [title, *(found.get((method, name), "–") for name in _corpora())]
        for method, title in _METHODS.items()
    ]
    return _table("Method", cells)


BLOCKS = {own.__name__: own for own in (language_lists, languages_zero_shot, languages_few_shot)}
