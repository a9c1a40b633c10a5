"""What a run says as it starts, when its first results are in, and at its end."""

import time
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from fpt.study.runs.layout import Results
from fpt.study.settings.schema import Study

# A run shows these as soon as it can.
FIRST_TABLE, FIRST_FIGURE = "table_prompts", "figure_similarity"
_STARTED = time.time()
_SHOWN: set[Path] = set()


def announcement(study: Study, stored_only: Sequence[str] = ()) -> str:
    """A preset may have replaced the lists that the user has just edited."""
    grid, domains = study.grid, study.domains
    lines = [f"Preset: {study.preset}"]
    if grid.corpora:
        lines += [
            f"Few-shot corpora: {', '.join(grid.corpora)}",
            f"Few-shot methods: {', '.join(grid.methods)}",
        ]
    if across := [*domains.corpora, *(" to ".join(pair) for pair in domains.pairs)]:
        lines += [
            f"Domain corpora: {', '.join(across)}",
            f"Domain methods: {', '.join(domains.methods) or 'none'}",
        ]
    if stored_only:
        lines.append(
            f"Not in {study.corpora_dir}, so taken from stored tables: {', '.join(stored_only)}"
        )
    return "\n".join(lines)


def show_first_results(results: Results) -> None:
    table, figure = results.tables / f"{FIRST_TABLE}.md", results.figures / f"{FIRST_FIGURE}.png"
    if _is_new(table) and _is_new(figure):
        _show_once(table, f"FPT's heatmaps: {figure}\n")


def say_finished(results: Results) -> None:
    show_first_results(results)
    if _is_new(table := results.tables / f"{FIRST_TABLE}.md"):
        _show_once(table)
    # A run for one table leaves the report as it was.
    files = [results.report, results.scores, *results.manifests.rglob("*.json")]
    times = [path.stat().st_mtime if path.exists() else 0 for path in files]
    report = f" The report is {results.report}." if 0 < times[0] == max(times) else ""
    print(f"Finished. The results are in {results.root}.{report}")


def _show_once(table: Path, note: str = "") -> None:
    if table not in _SHOWN:
        _SHOWN.add(table)
        with tqdm.external_write_mode():
            print(f"\n{table.read_text(encoding='utf-8')}\n{note}", flush=True)


def _is_new(path: Path) -> bool:
    return path.exists() and path.stat().st_mtime > _STARTED
