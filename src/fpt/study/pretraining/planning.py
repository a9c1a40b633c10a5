"""Which pre-trained encoders and signals a study may need. The Snakefile calls this: no torch."""

from fpt.settings.method import EncoderSettings
from fpt.settings.recipes import recipes
from fpt.settings.signals import KIND, EncoderSignal, Pretraining, Signal, signals_of
from fpt.settings.study import Study


def signals(study: Study) -> dict[str, Signal]:
    """By name, for every method on every corpus of the study."""
    return {
        signal.name: signal
        for method, entry in study.methods.items()
        if entry.kind == KIND
        for corpus in study.corpus_names()
        if study.corpora[corpus].language in study.languages
        for signal in signals_of(recipes(study, method, corpus)[0], study.corpora[corpus].language)
    }


def pretrainings(study: Study) -> dict[str, Pretraining]:
    found = (
        each.pretraining for each in signals(study).values() if isinstance(each, EncoderSignal)
    )
    return {each.name: each for each in found}


def corpora_read(pretraining: Pretraining) -> list[str]:
    return list(dict.fromkeys([*pretraining.corpora, *pretraining.held_out]))


def outside_corpora(study: Study) -> list[str]:
    """Those that only pre-training reads."""
    names = (name for each in pretrainings(study).values() for name in corpora_read(each))
    return [name for name in dict.fromkeys(names) if name not in study.corpus_names()]


def listed_name(study: Study, model: EncoderSettings) -> str:
    return next(name for name, listed in study.encoders.items() if listed == model)
