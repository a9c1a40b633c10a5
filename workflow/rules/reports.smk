rule scores:
    input:
        manifests(SCORED_RUNS),
        split_audits(CORPORA),
    output:
        scores=RESULTS.scores,
        metrics=RESULTS.root / "metrics.json",
        curves=RESULTS.root / "curves.csv",
        predictions=RESULTS.predictions,
    log:
        LOGS / "reports/scores.log",
    benchmark:
        RESULTS.benchmark("scores")
    conda:
        ENVIRONMENT
    params:
        code=code("reports:scores"),
    shell:
        "step reports:scores {output} > {log} 2>&1"


rule zero_shot_scores:
    input:
        targets.zero_shot_inputs(PLAN),
    output:
        targets.zero_shot_file(PLAN),
    log:
        LOGS / "reports/zero_shot_scores.log",
    benchmark:
        RESULTS.benchmark("zero_shot_scores")
    conda:
        ENVIRONMENT
    params:
        code=code("reports:zero_shot"),
    shell:
        "step reports:zero_shot {output} > {log} 2>&1"


# A rule for each table and figure, named after it. It reads only the runs that it shows.
for target in targets.TARGETS:
    drawn_by = "reports:table" if targets.is_table(target) else "reports:figure"

    rule:
        name:
            target
        input:
            targets.inputs_of(PLAN, target),
            split_audits(CORPORA),
        output:
            targets.files_of(PLAN, target),
        log:
            LOGS / f"reports/{target}.log",
        benchmark:
            RESULTS.benchmark(target)
        priority: int(target in (progress.FIRST_TABLE, progress.FIRST_FIGURE))
        conda:
            ENVIRONMENT
        params:
            step=drawn_by,
            target=target,
            shown=targets.presentation(STUDY, PLAN.shown_in(target)),
            code=code(drawn_by),
        shell:
            "step {params.step} {params.target} > {log} 2>&1"


rule report_page:
    input:
        [targets.inputs_of(PLAN, target) for target in targets.default_reports(PLAN)],
        [path for path in targets.default_files(PLAN) if path.suffix == ".png"],
        [RESULTS.findings(name) for name in CORPORA],
        [RESULTS.corpus(name) for name in CORPORA],
        scores=rules.scores.output.scores,
    output:
        RESULTS.report,
    log:
        LOGS / "reports/report_page.log",
    benchmark:
        RESULTS.benchmark("report_page")
    conda:
        ENVIRONMENT
    params:
        shown=targets.presentation(STUDY, targets.scored_methods(PLAN)),
        template=file_digest(targets.PAGE_TEMPLATE),
        code=code("reports:page"),
    shell:
        "step reports:page {input.scores} {output} > {log} 2>&1"


localrules:
    publish,


rule publish:
    """It names no output: Snakemake would trust committed files, and delete them before a rerun.

    A benchmark would count as an output, and a second `publish` would then do nothing.
    """
    input:
        lambda wildcards: targets.publishable_files(PLAN),
        scores=rules.scores.output.scores,
    log:
        LOGS / "reports/publish.log",
    conda:
        ENVIRONMENT
    shell:
        "step reports:publish {input.scores} 2>&1 | tee {log}"
