"""report.html: a preset's results on one page that needs no other file."""

from base64 import b64encode
from collections.abc import Mapping
from functools import partial
from typing import Any

import jinja2
import pandas as pd
import yaml

from fpt.formats.font import chinese_font
from fpt.formats.parquet import read_parquet
from fpt.study.reports.captions import notes, statuses
from fpt.study.reports.diagnostics import (
    confusion_counts,
    environment_table,
    mean_curves,
    time_tables,
)
from fpt.study.reports.layouts import Panel, Trial, panels, trial_title
from fpt.study.reports.predictions import worst_errors
from fpt.study.reports.tables import tables_of
from fpt.study.reports.targets import (
    ACCURACY,
    BALANCED,
    EXCERPTS,
    LEVELS,
    PAGE_TEMPLATE,
    RANGES,
    TESTS,
    VS_PAPER,
    default_reports,
    files_of,
    is_table,
    scored_methods,
    shown_settings,
)
from fpt.study.reports.typesetting.markdown import stored_caption
from fpt.study.reports.typesetting.maths import as_plain
from fpt.study.runs.audits import stored_findings
from fpt.study.runs.names import CROSS_DOMAIN
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import collect
from fpt.study.settings.schema import Study

_OPENING = 80  # Characters that are quoted of a text.
# In the order of the page.
_TITLES = {
    "table_leaderboard": "Leaderboard",
    "figure_learning_curves": "Learning curves",
    "table_prompts": "Prompt methods",
    "table_fusion": "Fusion methods",
    "table_ablation": "Ablations",
    "table_llm": "Against a chat model",
    "figure_features": "What the features add",
    "figure_similarity": "What calibration does",
    "table_hybrid_types": "Kinds of hybrid",
    "table_cross_domain": "Across domains",
    "table_training_size": "Training size",
    "table_zero_shot": "With no examples",
    "table_suggestions": "Choosing what to label",
    "table_corpora": "Corpora",
}
_SUBTITLES = {
    VS_PAPER: "Beside the published figures",
    BALANCED: "Balanced accuracy",
    ACCURACY: "Plain accuracy",
    TESTS: "Paired tests",
    EXCERPTS: "On excerpts of equal length",
    LEVELS: "Exact levels",
    RANGES: "Ranges of levels",
}


def report_page(plan: Plan, scores: pd.DataFrame) -> str:
    """`scores` are those of the whole grid. The figures must have been saved."""
    study = plan.study
    runs = collect(plan, plan.scored_runs())
    targets = sorted(default_reports(plan), key=list(_TITLES).index)
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_with_plain_maths,
    )
    texts = {
        name: read_parquet(plan.results.corpus(name)).set_index("id")["text"].str[:_OPENING]
        for name in study.corpus_names()
    }
    render = partial(
        environment.from_string(PAGE_TEMPLATE.read_text(encoding="utf-8")).render,
        study=study,
        runs=len(runs),
        unscored=sum(not run.has_scores for run in runs.values()),
        sections=[_section(plan, target, scores) for target in targets],
        subtitles=_SUBTITLES,
        notes=notes(study, study.corpus_names()),
        panels=[
            (
                trial_title(study, trial),
                [_panel(study, trial, texts, *each) for each in by_method.items()],
            )
            for trial, by_method in panels(runs).items()
        ],
        audits={name: stored_findings(study, name) for name in study.corpus_names()},
        times=time_tables(plan, runs),
        environments=environment_table(runs.values()),
        settings={
            name: yaml.safe_dump(
                block, allow_unicode=True, sort_keys=False, default_flow_style=None
            )
            for name, block in shown_settings(study, scored_methods(plan)).items()
        },
    )
    return render(font=chinese_font(render(font="")))


def _with_plain_maths(value: Any) -> Any:
    """Markup is a subclass of str, and must stay as it is."""
    return as_plain(value) if type(value) is str else value


def _section(plan: Plan, target: str, scores: pd.DataFrame) -> dict[str, Any]:
    section = {"target": target, "title": _TITLES[target], "tables": [], "png": ""}
    if is_table(target):
        return section | {"tables": tables_of(plan, target, scores)}
    files = {path.suffix: path for path in files_of(plan, target)}
    png = b64encode(files[".png"].read_bytes()).decode()
    return section | {"png": png, "caption": stored_caption(files[".md"])}


def _panel(
    study: Study, trial: Trial, texts: Mapping[str, pd.Series], method: str, panel: Panel
) -> dict[str, Any]:
    levels = study.corpora[trial.corpus].levels
    tested = texts[
        trial.target if trial.protocol == CROSS_DOMAIN and trial.target else trial.corpus
    ]
    return {
        "title": study.method_title(method),
        "k": panel.k,
        "runs": len(panel.runs),
        "scored": len(panel.scored),
        "why": statuses(run.record["status"] for run in panel.runs),
        "levels": levels,
        "counts": confusion_counts(panel.scored, len(levels)).tolist(),
        "errors": [own | {"opening": tested[own["id"]]} for own in worst_errors(panel.scored)],
        "curves": mean_curves(panel.scored),
    }
