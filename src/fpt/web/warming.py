"""Loading a model's word lists once, before threads use them at the same time."""

from threading import Lock

from fpt.corpora.sources import SAMPLE
from fpt.grading import api
from fpt.web.scales import Scale

# They lie well within the scales, so that a few edits move the grade.
_SAMPLES = {"en": "medium/fact-chocolate.txt", "zh": "medium/fact-wild-geese.txt"}
_lock = Lock()
_warm: set[str] = set()


def sample_text(language: str) -> str:
    return (SAMPLE / language / _SAMPLES[language]).read_text("utf-8").strip()


def warmed(scale: Scale) -> api.Model:
    if scale.name not in _warm:
        with _lock:
            model = scale.model
            texts = api.from_strings([sample_text(model.card.language)])
            # The sample's row may be in the cache, and grading it would then load nothing.
            model.novelty_method.difficulty_set.prepare()(list(texts.prose))
            list(api.explain(api.grade(model, texts)))
            _warm.add(scale.name)
    return scale.model
