from fpt.files import digest, file_digest
from fpt.reports import targets
from fpt.reports.shown_settings import shown_settings

CORPUS_TABLES = [RESULTS.corpus(name) for name in CORPORA]


def presentation(methods):
    """As a rule's param, this reruns it when a title, a note or another shown setting changes."""
    return digest(shown_settings(STUDY, methods), file_digest(targets.PAPER_FIGURES))[:16]


def print_summary():
    table = RESULTS.root / "tables/table_prompts.md"
    if table.exists():
        print(f"\n{table.read_text(encoding='utf-8')}")
    names = ("report.html", "tables", "figures", "scores.parquet", "metrics.json")
    if paths := [RESULTS.root / name for name in names if (RESULTS.root / name).exists()]:
        print("Results:", *paths, sep="\n  ")


rule scores:
    input:
        manifests(SCORED_RUNS),
    output:
        scores=RESULTS.root / "scores.parquet",
        metrics=RESULTS.root / "metrics.json",
    log:
        LOGS / "reports/scores.log",
    params:
        code=code("scores.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/scores.py {SETTINGS} {output.scores} {output.metrics} > {log} 2>&1"


# A rule for each table and figure, named after it.
for target in targets.TARGETS:
    drawn_by = "table.py" if targets.is_table(target) else "figure.py"

    rule:
        name:
            target
        input:
            CORPUS_TABLES if target == targets.CORPUS_TABLE else manifests(PLAN.shown_runs(target)),
        output:
            targets.files_of(PLAN, target),
        log:
            LOGS / f"reports/{target}.log",
        params:
            script=drawn_by,
            shown=presentation(PLAN.shown_in(target)),
            code=code(drawn_by),
        shell:
            "{PYTHON} {SCRIPTS:q}/{params.script} {SETTINGS} {rule} > {log} 2>&1"


rule report_page:
    input:
        CORPUS_TABLES,
        [path for path in targets.default_files(PLAN) if path.suffix == ".png"],
        scores=rules.scores.output.scores,
    output:
        RESULTS.root / "report.html",
    log:
        LOGS / "reports/report_page.log",
    params:
        shown=presentation(STUDY.grid.methods),
        template=file_digest(targets.PAGE_TEMPLATE),
        code=code("report_page.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/report_page.py {SETTINGS} {input.scores} {output} > {log} 2>&1"
