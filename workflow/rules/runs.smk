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
    conda:
        ENVIRONMENT
    threads: STUDY.job_threads
    resources:
        gpu=lambda wildcards: int(PLAN.uses_gpu(wildcards.job)),
        mem_mb=job_memory,
        runtime=job_minutes,
    params:
        runs=lambda wildcards: PLAN.digest(wildcards.job),
    shell:
        "script make_runs.py $FPT_SNAPSHOT {wildcards.job} > {log} 2>&1"
