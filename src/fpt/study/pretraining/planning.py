"""Which pre-trained encoders and signals a study may need. The Snakefile calls this: no torch."""

from fpt.settings.methods import EncoderSettings
from fpt.settings.pretraining import KIND, EncoderSignal, Pretraining, encoder_signal
from fpt.study.settings.recipes import recipes
from fpt.study.settings.schema import Study


def signals(study: Study) -> dict[str, EncoderSignal]:
    """By name, for every listed method on every corpus of the study."""
    found = (
        encoder_signal(recipes(study, method, corpus)[0], study.corpora[corpus].language)
        for method in study.listed_methods()
        if study.methods[method].kind == KIND
        for corpus in study.corpus_names()
        if study.runs_on(method, corpus)
    )
    return {signal.name: signal for signal in found}


def pretrainings(study: Study) -> dict[str, Pretraining]:
    return {each.pretraining.name: each.pretraining for each in signals(study).values()}


def corpora_read(pretraining: Pretraining) -> list[str]:
    return list(dict.fromkeys([*pretraining.corpora, *pretraining.held_out]))


def outside_corpora(study: Study) -> list[str]:
    """Those that only pre-training reads."""
    names = (name for each in pretrainings(study).values() for name in corpora_read(each))
    return [name for name in dict.fromkeys(names) if name not in study.corpus_names()]


def listed_name(study: Study, model: EncoderSettings) -> str:
    return next(name for name, listed in study.encoders.items() if listed == model)
