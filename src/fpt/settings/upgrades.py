"""Mistakes in a released params.yaml, corrected as it is loaded so that users' copies work."""

from dataclasses import replace

from fpt.settings.study import Study

# The first pattern also matches the publisher's train files, which repeat the other texts.
CORRECTED_PATHS = {"mainland/mainland.?.[tv]*.csv": "mainland/mainland.?.[tv][ea]*.csv"}


def upgraded(study: Study) -> Study:
    corpora = {
        name: replace(corpus, path=CORRECTED_PATHS.get(corpus.path, corpus.path))
        for name, corpus in study.corpora.items()
    }
    return replace(study, corpora=corpora)
