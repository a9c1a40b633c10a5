"""report.html: a preset's results on one page that needs no other file."""

from base64 import b64encode
from functools import partial
from typing import Any

import jinja2
import pandas as pd
import yaml

from fpt.reports.accuracy_tables import accuracy_tables
from fpt.reports.captions import notes, statuses
from fpt.reports.corpus_tables import corpus_tables
from fpt.reports.diagnostics import confusion_counts, environment_table, mean_curves
from fpt.reports.page_font import chinese_font
from fpt.reports.panels import Panel, panels, trial_title
from fpt.reports.shown_settings import scored_methods, shown_settings
from fpt.reports.targets import CORPUS_TABLE, PAGE_TEMPLATE, default_reports, files_of, is_table
from fpt.runs.collecting import collect
from fpt.runs.plan import Plan
from fpt.settings.study import Study

_TITLES = {
    "table_prompts": "Prompt methods",
    "table_fusion": "Fusion methods",
    "table_ablation": "Ablations",
    "table_llm": "Against a chat model",
    "table_corpora": "Corpora",
    "figure_features": "What the features add",
    "figure_similarity": "What calibration does",
}


def report_page(plan: Plan, scores: pd.DataFrame) -> str:
    """`scores` are those of the whole grid. The figures must have been saved."""
    study = plan.study
    runs = collect(plan, plan.scored_runs())
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    render = partial(
        environment.from_string(PAGE_TEMPLATE.read_text(encoding="utf-8")).render,
        study=study,
        runs=len(runs),
        unscored=sum(not run.has_scores for run in runs.values()),
        sections=[_section(plan, target, scores) for target in default_reports(plan)],
        notes=notes(study, study.corpus_names()),
        panels=[
            (
                trial_title(study, trial),
                [_panel(study, trial.corpus, *each) for each in by_method.items()],
            )
            for trial, by_method in panels(runs).items()
        ],
        environments=environment_table(runs.values()),
        settings={
            name: yaml.safe_dump(
                block, allow_unicode=True, sort_keys=False, default_flow_style=None
            )
            for name, block in shown_settings(study, scored_methods(plan)).items()
        },
    )
    return render(font=chinese_font(render(font="")))


def _section(plan: Plan, target: str, scores: pd.DataFrame) -> dict[str, Any]:
    section = {"target": target, "title": _TITLES.get(target, target), "tables": [], "png": ""}
    if target == CORPUS_TABLE:
        return section | {"tables": corpus_tables(plan)}
    if is_table(target):
        tables = accuracy_tables(target, plan.study, plan.shown_in(target), scores)
        return section | {"tables": tables}
    (png,) = (path for path in files_of(plan, target) if path.suffix == ".png")
    return section | {"png": b64encode(png.read_bytes()).decode()}


def _panel(study: Study, corpus: str, method: str, panel: Panel) -> dict[str, Any]:
    levels = study.corpora[corpus].levels
    return {
        "title": study.method_title(method),
        "k": panel.k,
        "runs": len(panel.runs),
        "scored": len(panel.scored),
        "why": statuses(run.record["status"] for run in panel.runs),
        "levels": levels,
        "counts": confusion_counts(panel.scored, len(levels)).tolist(),
        "curves": mean_curves(panel.scored),
    }
