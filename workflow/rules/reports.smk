def presentation(methods):
    """The settings that a table or figure shows, beside its runs."""
    return {
        "grid": vars(STUDY.grid) | {"methods": methods},
        "corpora": [vars(STUDY.corpora[name]) for name in STUDY.grid.corpora],
        "methods": [vars(STUDY.methods[name]) for name in methods],
    }


def report_files():
    shown = [target for target in PLAN.default_targets() if target in ("table_prompts", "figure_similarity")]
    return [path for target in shown for path in getattr(rules, target).output]


def print_summary():
    table = Path(rules.table_prompts.output.markdown)
    if table.exists():
        print(f"\n{table.read_text(encoding='utf-8')}")
    print("Results:")
    for path in [*report_files(), *rules.scores.output]:
        if Path(path).exists():
            print(f"  {path}")


rule scores:
    input:
        manifests(STUDY.grid.methods),
    output:
        scores=RESULTS.root / "scores.parquet",
        metrics=RESULTS.root / "metrics.json",
    log:
        LOGS / "reports/scores.log",
    params:
        code=code("scores.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/scores.py {SETTINGS} {output.scores} {output.metrics} > {log} 2>&1"


rule table_prompts:
    input:
        manifests(PLAN.shown_in("table_prompts")),
    output:
        latex=RESULTS.root / "tables/table_prompts.tex",
        markdown=RESULTS.root / "tables/table_prompts.md",
    log:
        LOGS / "reports/table_prompts.log",
    params:
        shown=presentation(PLAN.shown_in("table_prompts")),
        code=code("table.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/table.py {SETTINGS} {rule} > {log} 2>&1"


rule figure_similarity:
    input:
        manifests(PLAN.shown_in("figure_similarity")),
    output:
        multiext(str(RESULTS.root / "figures/figure_similarity"), ".pdf", ".png"),
    log:
        LOGS / "reports/figure_similarity.log",
    params:
        shown=presentation(PLAN.shown_in("figure_similarity")),
        code=code("figure.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/figure.py {SETTINGS} {rule} > {log} 2>&1"
