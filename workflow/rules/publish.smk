def publishable_files(wildcards):
    # Checked here, so that a refusal comes before any training.
    with reported():
        targets.check_publishable(STUDY)
    return targets.default_files(PLAN)


localrules:
    publish,


rule publish:
    """It names no output: Snakemake would trust committed files, and delete them before a rerun."""
    input:
        publishable_files,
        scores=rules.scores.output.scores,
    log:
        LOGS / "reports/publish.log",
    shell:
        "{PYTHON} {SCRIPTS:q}/publish.py {SETTINGS} {input.scores} 2>&1 | tee {log}"
