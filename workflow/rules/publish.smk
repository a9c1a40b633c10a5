localrules:
    publish,


rule publish:
    """It names no output: Snakemake would trust committed files, and delete them before a rerun."""
    input:
        lambda wildcards: targets.publishable_files(PLAN),
        scores=rules.scores.output.scores,
    log:
        LOGS / "reports/publish.log",
    shell:
        "{PYTHON} {SCRIPTS:q}/publish.py {SETTINGS} {input.scores} 2>&1 | tee {log}"
