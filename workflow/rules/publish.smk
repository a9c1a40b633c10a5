localrules:
    publish,


rule publish:
    """It names no output: Snakemake would trust committed files, and delete them before a rerun."""
    input:
        lambda wildcards: targets.publishable_files(PLAN),
        scores=rules.scores.output.scores,
    log:
        LOGS / "reports/publish.log",
    benchmark:
        RESULTS.benchmark("publish")
    conda:
        ENVIRONMENT
    shell:
        "script publish.py $FPT_SNAPSHOT {input.scores} 2>&1 | tee {log}"
