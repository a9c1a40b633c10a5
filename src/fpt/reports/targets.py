"""Which tables and figures there are, and their files. The Snakefile calls this: no pandas."""

from pathlib import Path
from typing import get_args

from fpt.errors import FptError, reported
from fpt.runs.plan import Plan
from fpt.settings.study import Study, Target

CORPUS_TABLE = "table_corpora"
TARGETS = (*get_args(Target)[:6], CORPUS_TABLE)
PAPER_CORPORA = ("chineselr", "weebit", "cambridge")
VS_PAPER = "_vs_paper"

PAPER_FIGURES = Path(__file__).with_name("paper_figures.yaml")
PAGE_TEMPLATE = Path(__file__).with_name("page.html.j2")


def is_table(target: str) -> bool:
    return target.startswith("table_")


def default_reports(plan: Plan) -> list[str]:
    """The tables and figures of `all`."""
    return [*(t for t in plan.default_targets() if t in TARGETS), CORPUS_TABLE]


def paper_corpora(study: Study) -> list[str]:
    return [corpus for corpus in study.grid.corpora if corpus in PAPER_CORPORA]


def files_of(plan: Plan, target: str) -> list[Path]:
    root = plan.results.root
    if not is_table(target):
        return [root / "figures" / f"{target}{suffix}" for suffix in (".pdf", ".png")]
    names = [target, target + VS_PAPER] if paper_corpora(plan.study) else [target]
    return [root / "tables" / f"{name}{suffix}" for name in names for suffix in (".tex", ".md")]


def default_files(plan: Plan) -> list[Path]:
    return [path for target in default_reports(plan) for path in files_of(plan, target)]


def publishable_files(plan: Plan) -> list[Path]:
    """As a rule's input, this refuses before any training."""
    with reported():
        check_publishable(plan.study)
    return default_files(plan)


def print_summary(root: Path) -> None:
    table = root / "tables/table_prompts.md"
    if table.exists():
        print(f"\n{table.read_text(encoding='utf-8')}")
    names = ("report.html", "tables", "figures", "scores.parquet", "metrics.json")
    if paths := [root / name for name in names if (root / name).exists()]:
        print("Results:", *paths, sep="\n  ")


def check_publishable(study: Study) -> None:
    if samples := [name for name in study.corpus_names() if study.corpora[name].bundled]:
        raise FptError(
            f"publish refuses the bundled sample ({', '.join(samples)}), whose scores prove "
            "nothing. Choose another preset, or list only real corpora in grid and domains."
        )
    if study.preset == "published":
        raise FptError("publish writes to results/published. Give the preset another name.")
