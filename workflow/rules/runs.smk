rule make_runs:
    """The one training rule. It makes only the runs that the store lacks."""
    input:
        job_inputs,
    output:
        RESULTS.manifest("{job}"),
    log:
        LOGS / "runs/{job}.log",
    benchmark:
        RESULTS.benchmark("make_runs", "{job}")
    wildcard_constraints:
        job=JOB,
    priority: few_shot_first
    conda:
        ENVIRONMENT
    threads: lambda wildcards: STUDY.job_threads * runs_at_once(wildcards.job)
    resources:
        gpu=lambda wildcards: int(PLAN.uses_gpu(wildcards.job)),
        mem_mb=job_memory,
        runtime=job_minutes,
    params:
        runs=lambda wildcards: PLAN.digest(wildcards.job),
    shell:
        "step training:make_runs {wildcards.job} {threads} > {log} 2>&1"
