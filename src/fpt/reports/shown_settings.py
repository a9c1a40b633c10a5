"""The settings behind a report, as plain data. The Snakefile calls this: no pandas."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from fpt.settings.recipes import encoder_name
from fpt.settings.study import Study


def shown_settings(study: Study, methods: Sequence[str]) -> dict[str, Any]:
    """All that bears on these methods' scores or captions, but not where or how jobs run."""
    corpora = study.grid.corpora
    bases = [base for method in methods if (base := study.methods[method].base)]
    used = [*methods, *bases]
    languages = [study.corpora[corpus].language for corpus in corpora]
    encoders = [encoder_name(study, method, corpus) for corpus in corpora for method in used]
    settings = {
        "grid": asdict(study.grid) | {"methods": methods},
        "partition": asdict(study.partition),
        "training": asdict(study.training),
        "languages": {code: asdict(study.languages[code]) for code in languages},
        "encoders": {name: asdict(study.encoders[name]) for name in encoders if name},
        "corpora": {name: asdict(study.corpora[name]) for name in corpora},
        "methods": {name: asdict(study.methods[name]) for name in used},
    }
    return json.loads(json.dumps(settings, default=str))
