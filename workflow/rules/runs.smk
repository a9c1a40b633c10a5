def job_inputs(wildcards):
    """The tables and runs that a job reads, and receipts for its encoders, whose age does not matter."""
    with reported():
        runs = PLAN.runs(wildcards["job"])
        tables = {str(path) for run in runs for path in PLAN.inputs(run)}
        tables |= {str(RESULTS.manifest(job)) for job in PLAN.base_jobs(wildcards["job"])}
        encoders = {PLAN.encoder(run) for run in runs} - {None}
    receipts = [ancient(str(RESULTS.receipt(f"encoder-{name}"))) for name in sorted(encoders)]
    return sorted(tables) + receipts


def training_inputs(wildcards):
    return [path for corpus in CORPORA for path in job_inputs({"job": corpus})]


rule make_runs:
    """The one training rule. It makes only the runs that the store lacks."""
    input:
        job_inputs,
    output:
        RESULTS.manifest("{job}"),
    log:
        LOGS / "runs/{job}.log",
    wildcard_constraints:
        job=JOB,
    threads: STUDY.job_threads
    resources:
        gpu=lambda wildcards: int(PLAN.uses_gpu(wildcards.job)),
    params:
        runs=lambda wildcards: PLAN.digest(wildcards.job),
    shell:
        "{PYTHON} {SCRIPTS:q}/make_runs.py {SETTINGS} {wildcards.job} > {log} 2>&1"
