"""The settings behind a report, as plain data. The Snakefile calls this: no pandas."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from fpt.files import digest, file_digest
from fpt.settings.recipes import encoder_name
from fpt.settings.study import Study
from fpt.study.reports.targets import PAPER_FIGURES
from fpt.study.runs.plan import Plan


def scored_methods(plan: Plan) -> list[str]:
    return list(dict.fromkeys(run.method for run in plan.scored_runs()))


def presentation(study: Study, methods: Sequence[str]) -> str:
    """As a rule's param, this reruns it when a title, a note or another shown setting changes."""
    return digest(shown_settings(study, methods), file_digest(PAPER_FIGURES))[:16]


def shown_settings(study: Study, methods: Sequence[str]) -> dict[str, Any]:
    """All that bears on these methods' scores or captions, but not where or how jobs run."""
    corpora = study.corpus_names()
    bases = [base for method in methods if (base := study.methods[method].base)]
    used = [*methods, *bases]
    languages = [study.corpora[corpus].language for corpus in corpora]
    encoders = [encoder_name(study, method, code) for code in languages for method in used]
    settings = {
        "grid": asdict(study.grid) | {"methods": [m for m in study.grid.methods if m in methods]},
        "domains": asdict(study.domains),
        "partition": asdict(study.partition),
        "training": asdict(study.training),
        "languages": {code: asdict(study.languages[code]) for code in languages},
        "encoders": {name: asdict(study.encoders[name]) for name in encoders if name},
        "corpora": {name: asdict(study.corpora[name]) for name in corpora},
        "methods": {name: asdict(study.methods[name]) for name in used},
    }
    return json.loads(json.dumps(settings, default=str))
