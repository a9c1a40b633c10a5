rule extract_features:
    input:
        corpus=RESULTS.corpus("{corpus}{cut}"),
        resources=feature_resources,
    output:
        RESULTS.features("{corpus}{cut}", "{feature_set}"),
    log:
        LOGS / "features/{feature_set}/{corpus}{cut}.log",
    benchmark:
        RESULTS.benchmark("extract_features", "{feature_set}/{corpus}{cut}")
    wildcard_constraints:
        cut=f"({EXCERPTS})?",
    priority: few_shot_first
    conda:
        ENVIRONMENT
    threads: lambda wildcards: 1 if STUDY.corpora[wildcards.corpus].bundled else 16
    resources:
        mem_mb=lambda wildcards, threads, attempt: doubling(2000 + 1000 * threads, attempt),
        runtime=lambda wildcards, threads, attempt: doubling(15 + 240 // threads, attempt),
    params:
        own_file=own_features,
        source=lambda wildcards: "file" if own_features(wildcards) else wildcards.feature_set,
        code=code("extract_features.py"),
        data=installed_data,
    shell:
        "script extract_features.py $FPT_SNAPSHOT {wildcards.corpus} {params.source}"
        " {input.corpus} {threads} {output} > {log} 2>&1"
