"""Which tables and figures there are, and what they show. The Snakefile calls this: no pandas."""

import json
from collections.abc import Collection, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from fpt.errors import FptError, reported
from fpt.files import digest, file_digest
from fpt.methods.catalogue import DomainTarget, Target, encoder_name
from fpt.settings import LANGUAGES
from fpt.settings.methods import DIFFICULTY
from fpt.settings.validation import require
from fpt.study.runs import stored
from fpt.study.runs.layout import PARTITION
from fpt.study.runs.plan import Plan
from fpt.study.settings.schema import Study

CORPUS_TABLE, LEADERBOARD = "table_corpora", "table_leaderboard"
DOMAIN_TARGETS = get_args(DomainTarget)
ZERO_SHOT, SUGGESTIONS = "table_zero_shot", "table_suggestions"
TARGETS = (*get_args(Target), CORPUS_TABLE, ZERO_SHOT, SUGGESTIONS)
FEATURES = DIFFICULTY  # What those two read.
PAPER_CORPORA = ("chineselr", "weebit", "cambridge")
# Corpus and target: the folds alone, and the transfer.
HYBRID_PAPER_PAIRS = (("mainland", None), ("mainland", "hong_kong"))
VS_PAPER, TESTS, EXCERPTS, RANGES = "_vs_paper", "_tests", "_excerpts", "_ranges"
ACCURACY, BALANCED, LEVELS = "_accuracy", "_balanced", "_levels"

PAPER_FIGURES = Path(__file__).with_name("paper_figures.yaml")
PAGE_TEMPLATE = Path(__file__).with_name("page.html.j2")


def is_table(target: str) -> bool:
    return target.startswith("table_")


def default_reports(plan: Plan) -> list[str]:
    """The tables and figures of `all`."""
    grid = plan.study.grid
    asked = {ZERO_SHOT: grid.zero_shot, SUGGESTIONS: grid.suggestions}
    return [*plan.default_targets(), *filter(asked.get, asked), CORPUS_TABLE]


def zero_shot_corpora(study: Study) -> tuple[str, ...]:
    return study.grid.zero_shot or study.grid.corpora


def zero_shot_file(plan: Plan) -> Path:
    return plan.results.root / "zero_shot.json"


def difficulty_tables(plan: Plan, corpora: Collection[str]) -> list[Path]:
    """Each corpus with its partition and its difficulty features."""
    results = plan.results
    return [
        path
        for name in corpora
        for path in (
            results.corpus(name),
            results.split(name, PARTITION),
            results.features(name, FEATURES),
        )
    ]


def stored_scores(plan: Plan, corpus: str) -> dict[str, Path]:
    """By method, the tables of the grid's stored scores that need no choice among columns."""
    study, found = plan.study, {}
    for method in (*study.grid.methods, *study.grid.on_request):
        if study.methods[method].kind == stored.KIND and study.runs_on(method, corpus):
            first, *others = stored.settings_of(study, method, corpus)
            if len(first.columns) == 1 and not others:
                found[method] = plan.results.signal(corpus, stored.SIGNAL + method)
    return found


def zero_shot_inputs(plan: Plan) -> list[Path]:
    corpora = zero_shot_corpora(plan.study)
    scores = (path for name in corpora for path in stored_scores(plan, name).values())
    return [*difficulty_tables(plan, corpora), *scores]


def has_built_in_scale(study: Study) -> bool:
    return any(study.corpora[name].language in LANGUAGES for name in zero_shot_corpora(study))


def paper_corpora(study: Study) -> list[str]:
    return [corpus for corpus in study.grid.corpora if corpus in PAPER_CORPORA]


def corpora_with_paper_sizes(study: Study) -> list[str]:
    return [corpus for corpus in study.corpus_names() if corpus in (*PAPER_CORPORA, "hong_kong")]


def inputs_of(plan: Plan, target: str) -> list[Path]:
    """The files that a table or figure reads. Manifests stand for their runs."""
    results, runs = plan.results, plan.shown_runs(target)
    if target == CORPUS_TABLE:
        return [results.corpus(name) for name in plan.study.corpus_names()]
    if target == ZERO_SHOT:
        return [zero_shot_file(plan)]
    if target == SUGGESTIONS:
        return difficulty_tables(plan, plan.study.grid.corpora)
    if target in DOMAIN_TARGETS:
        runs += [base for run in runs for base in plan.bases(run)[:1]]
    shared = (results.shared_texts(run.corpus, run.target) for run in runs if run.target)
    return [*map(results.manifest, plan.jobs(runs)), *dict.fromkeys(shared)]


def files_of(plan: Plan, target: str) -> list[Path]:
    if not is_table(target):
        return [plan.results.figures / f"{target}.{kind}" for kind in ("pdf", "png", "tex", "md")]
    names = [target, *(target + ending for ending in companions(plan, target))]
    return [plan.results.tables / f"{name}.{kind}" for name in names for kind in ("tex", "md")]


def companions(plan: Plan, target: str) -> list[str]:
    """How the names end of the other tables that a target writes."""
    if target == LEADERBOARD:
        runs, rival = plan.shown_runs(target), plan.study.grid.compare_with
        rivalled = {run.corpus for run in runs if run.method == rival}
        is_written = {
            ACCURACY: True,
            TESTS: any(run.corpus in rivalled and run.method != rival for run in runs),
            EXCERPTS: any(plan.study.corpora[run.corpus].excerpt_length for run in runs),
            RANGES: True,
        }
        return [ending for ending in is_written if is_written[ending]]
    if target in DOMAIN_TARGETS:
        pairs = {(run.corpus, run.target) for run in plan.shown_runs(target)}
        return [VS_PAPER] if pairs.intersection(HYBRID_PAPER_PAIRS) else []
    if target == CORPUS_TABLE:
        return [VS_PAPER] if corpora_with_paper_sizes(plan.study) else []
    if target in (ZERO_SHOT, SUGGESTIONS):
        return [LEVELS] if target == ZERO_SHOT and has_built_in_scale(plan.study) else []
    return [BALANCED, VS_PAPER] if paper_corpora(plan.study) else [BALANCED]


def default_files(plan: Plan) -> list[Path]:
    files = [path for target in default_reports(plan) for path in files_of(plan, target)]
    return files + [zero_shot_file(plan)] * bool(plan.study.grid.zero_shot)


def publishable_files(plan: Plan) -> list[Path]:
    """As a rule's input, this refuses before any training."""
    with reported():
        check_publishable(plan.study)
    return default_files(plan)


def is_published(study: Study, name: str) -> bool:
    return name in study.published or not study.published


def check_publishable(study: Study) -> None:
    if samples := [name for name in study.corpus_names() if study.corpora[name].bundled]:
        raise FptError(
            "publish refuses the bundled sample ({names}), whose scores prove nothing. Choose "
            "another preset, or list only real corpora in grid and domains.",
            names=", ".join(samples),
        )
    endings = ("", VS_PAPER, TESTS, EXCERPTS, RANGES, ACCURACY, BALANCED, LEVELS)
    for name in study.published:
        require(name, [t + e for t in TARGETS for e in endings], "published", "target")
    if study.preset == "published":
        raise FptError("publish writes to results/published. Give the preset another name.")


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
        "languages": {code: asdict(study.language(code)) for code in languages},
        "encoders": {name: asdict(study.encoders[name]) for name in encoders if name},
        "corpora": {name: asdict(study.corpora[name]) for name in corpora},
        "methods": {name: asdict(study.methods[name]) for name in used},
    }
    return json.loads(json.dumps(settings, default=str))
