from fpt.study.reports.targets import presentation, scored_methods


rule scores:
    input:
        manifests(SCORED_RUNS),
        split_audits(CORPORA),
    output:
        scores=RESULTS.root / "scores.parquet",
        metrics=RESULTS.root / "metrics.json",
        curves=RESULTS.root / "curves.csv",
    log:
        LOGS / "reports/scores.log",
    benchmark:
        RESULTS.benchmark("scores")
    conda:
        ENVIRONMENT
    params:
        code=code("scores.py"),
    shell:
        "light_script scores.py $FPT_SNAPSHOT {output} > {log} 2>&1"


rule zero_shot_scores:
    input:
        targets.difficulty_tables(PLAN, targets.zero_shot_corpora(STUDY)),
    output:
        targets.zero_shot_file(PLAN),
    log:
        LOGS / "reports/zero_shot_scores.log",
    benchmark:
        RESULTS.benchmark("zero_shot_scores")
    conda:
        ENVIRONMENT
    params:
        code=code("zero_shot.py"),
        data=installed_data,
    shell:
        "light_script zero_shot.py $FPT_SNAPSHOT {output} > {log} 2>&1"


# A rule for each table and figure, named after it.
for target in targets.TARGETS:
    drawn_by = "table.py" if targets.is_table(target) else "figure.py"

    rule:
        name:
            target
        input:
            targets.inputs_of(PLAN, target),
            split_audits(CORPORA),
            scores=partial(stored_scores, target),
        output:
            targets.files_of(PLAN, target),
        log:
            LOGS / f"reports/{target}.log",
        benchmark:
            RESULTS.benchmark(target)
        priority: int(target in targets.FIRST)
        conda:
            ENVIRONMENT
        params:
            script=drawn_by,
            target=target,
            shown=presentation(STUDY, PLAN.shown_in(target)),
            code=code(drawn_by),
        shell:
            "light_script {params.script} $FPT_SNAPSHOT {params.target} {input.scores} > {log} 2>&1"


rule report_page:
    input:
        [targets.inputs_of(PLAN, target) for target in targets.default_reports(PLAN)],
        [path for path in targets.default_files(PLAN) if path.suffix == ".png"],
        [RESULTS.findings(name) for name in CORPORA],
        scores=rules.scores.output.scores,
    output:
        RESULTS.root / "report.html",
    log:
        LOGS / "reports/report_page.log",
    benchmark:
        RESULTS.benchmark("report_page")
    conda:
        ENVIRONMENT
    params:
        shown=presentation(STUDY, scored_methods(PLAN)),
        template=file_digest(targets.PAGE_TEMPLATE),
        code=code("report_page.py"),
    shell:
        "light_script report_page.py $FPT_SNAPSHOT {input.scores} {output} > {log} 2>&1"
