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
        "script publish.py $FPT_SNAPSHOT {input.scores} 2>&1 | tee {log}"
