"""Copying a preset's results to results/published, where they are committed."""

import shutil
import subprocess
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pandas as pd
from filelock import FileLock

from fpt.files import atomic
from fpt.study.publishing import ledger
from fpt.study.publishing.combining import (
    Combined,
    code_hash,
    combine,
    combine_domains,
    doubted,
    settings_hash,
)
from fpt.study.publishing.ledger import Row, run_of
from fpt.study.reports import figures
from fpt.study.reports.captions import listed
from fpt.study.reports.scores import from_storage
from fpt.study.reports.tables import save_table, tables_of
from fpt.study.reports.targets import (
    CORPUS_TABLE,
    DOMAIN_TARGETS,
    check_publishable,
    default_files,
    is_published,
    is_table,
    zero_shot_file,
)
from fpt.study.runs.layout import LOCKS
from fpt.study.runs.names import FEW_SHOT
from fpt.study.runs.plan import Plan

PUBLISHED = Path("results", "published")
LEDGER = PUBLISHED / "scores.csv"
# These need texts or runs, so earlier scores cannot put a corpus back into them.
_NOT_OF_SCORES = (CORPUS_TABLE, "figure_similarity")


def publish(plan: Plan, scores: pd.DataFrame) -> list[str]:
    """Publish, and return the lines to tell the user."""
    study, folder = plan.study, PUBLISHED / plan.study.preset
    check_publishable(study)
    commit = current_commit()
    new = ledger.as_rows(scores.assign(code="", settings="", preset=study.preset, commit=commit))
    for row in new:
        row.update(code=code_hash(plan, run_of(row)), settings=settings_hash(study, run_of(row)))
    # Two presets may finish at once.
    with FileLock(LOCKS / "publish"):
        rows = ledger.merged(ledger.read_rows(LEDGER), new)
        own = [row for row in rows if row["preset"] == study.preset]
        combined = combine(plan, own)
        lacks_corpora = not set(combined.plan.study.grid.corpora) <= set(study.grid.corpora)
        kept = _copy(plan, folder, _NOT_OF_SCORES if lacks_corpora else ())
        ledger.write_rows(rows, list(new[0]), LEDGER)
        has_earlier = len(combined.rows) > sum(row["protocol"] == FEW_SHOT for row in new)
        if has_earlier:
            _redraw(combined, folder, commit)
        earlier_domains = combine_domains(plan, own)
        restored = _draw_missing(earlier_domains, folder / "tables")
    lines = [f"Published {folder}, and {len(new)} of {len(rows)} rows in {LEDGER}."]
    if has_earlier:
        lines.append("The few-shot scores shown include some published earlier.")
    if kept:
        lines.append(f"{', '.join(kept)}: left as published, since this part lacks some corpora.")
    if restored:
        lines.append(f"{', '.join(restored)}: drawn from earlier scores, and so without tests.")
    latest = ledger.latest_inputs(new)
    if outdated := sum(not ledger.agrees(row, latest) for row in own):
        lines.append(
            f"{outdated:,} earlier rows were made from other texts, features or code, or did not "
            "record theirs, so no table shows them. Run and publish their methods again."
        )
    shown = set(map(_subject, new + combined.rows + (earlier_domains.rows if restored else [])))
    if unshown := [name for name in dict.fromkeys(map(_subject, own)) if name not in shown]:
        lines.append(
            f"These tables and figures leave out {', '.join(unshown)}. "
            "Publish with all of them in grid and domains to show them."
        )
    return lines


def _copy(plan: Plan, folder: Path, spared: tuple[str, ...]) -> list[str]:
    """Copy the part's files, and return the `spared` targets that were there already."""
    kept = []
    for source in default_files(plan):
        if source != zero_shot_file(plan) and not is_published(plan.study, source.stem):
            continue
        destination = folder / source.relative_to(plan.results.root)
        if source.stem.startswith(spared) and destination.exists():
            kept.append(source.stem)
            continue
        with atomic(destination) as path:
            shutil.copyfile(source, path)
    return list(dict.fromkeys(kept))


def _redraw(combined: Combined, folder: Path, commit: str) -> None:
    """Every table and figure that needs only scores."""
    plan, scores = combined.plan, from_storage(ledger.as_scores(combined.rows))
    for target in plan.default_targets():
        shown, doubt = doubted(plan.study, scores[scores["method"].isin(plan.shown_in(target))])
        remark = _older_rows(plan, shown, commit) + doubt
        if is_table(target):
            _save_tables(plan, target, shown, remark, folder / "tables")
        elif target in figures.OF_SCORES and is_published(plan.study, target):
            figures.draw(plan, target, folder / "figures", shown, remark)


def _save_tables(plan: Plan, target: str, scores: pd.DataFrame, remark: str, folder: Path) -> None:
    for table in tables_of(plan, target, scores):
        if is_published(plan.study, table.name):
            save_table(replace(table, caption=table.caption + remark), folder)


def _older_rows(plan: Plan, shown: pd.DataFrame, commit: str) -> str:
    """A sentence for each earlier commit, with a space before it."""
    study, sentences = plan.study, []
    for earlier, rows in shown[shown["commit"] != commit].groupby("commit", sort=False):
        corpora = defaultdict(list)
        for corpus, own in rows.groupby("corpus", sort=False):
            is_whole = len(own) == (shown["corpus"] == corpus).sum()
            methods = listed(map(study.method_title, own["method"].unique()))
            corpora["" if is_whole else f" of {methods}"].append(study.corpus_title(str(corpus)))
        parts = ";".join(f"{which} on {', '.join(names)}" for which, names in corpora.items())
        sentences.append(f" Older runs, from commit {earlier}, are among those{parts}.")
    return "".join(sentences)


def _draw_missing(combined: Combined, folder: Path) -> list[str]:
    """A hybrid table that is there stays: its tests cannot be made again from scores alone."""
    missing = [
        target
        for target in combined.plan.default_targets()
        if target in DOMAIN_TARGETS and is_published(combined.plan.study, target)
        if not (folder / f"{target}.tex").exists()
    ]
    for target in missing:
        scores, doubt = doubted(combined.plan.study, ledger.as_scores(combined.rows))
        _save_tables(combined.plan, target, scores, doubt, folder)
    return missing


def _subject(row: Row) -> str:
    """The corpus or pair, and where the settings would list it."""
    if row["protocol"] == FEW_SHOT:
        return f"{row['corpus']} (grid.corpora)"
    if row.get("target"):
        return f"{row['corpus']} to {row['target']} (domains.pairs)"
    return f"{row['corpus']} (domains.corpora)"


def current_commit() -> str:
    """HEAD, with -dirty if tracked files outside results/ differ from it."""
    try:
        commit = _git("rev-parse", "HEAD")
        changes = _git("status", "--porcelain", "--untracked-files=no", "--", ":/", ":!results")
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
    return f"{commit[:12]}-dirty" if changes else commit[:12]


def _git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
