def job_inputs(job):
    with reported():
        return sorted({str(path) for run in PLAN.runs(job) for path in PLAN.inputs(run)})


def job_receipts(job):
    with reported():
        encoders = {name for run in PLAN.runs(job) for name in PLAN.encoders(run)}
    return [str(RESULTS.receipt(f"encoder-{name}")) for name in sorted(encoders)]


def training_inputs():
    return [path for corpus in CORPORA for path in job_inputs(corpus) + job_receipts(corpus)]


rule make_runs:
    """The one training rule. It makes only the runs that the store lacks."""
    input:
        tables=lambda wildcards: job_inputs(wildcards.job),
        encoders=lambda wildcards: ancient(job_receipts(wildcards.job)),
    output:
        RESULTS.manifest("{job}"),
    log:
        LOGS / "runs/{job}.log",
    wildcard_constraints:
        job=JOB,
    threads: STUDY.job_threads
    resources:
        gpu=1,
    params:
        runs=lambda wildcards: PLAN.digest(wildcards.job),
    shell:
        "{PYTHON} {SCRIPTS:q}/make_runs.py {SETTINGS} {wildcards.job} > {log} 2>&1"
