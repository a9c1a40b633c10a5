rule read_corpus:
    """Every later rule depends on this one, so all rerun if Snakemake has lost its records."""
    input:
        guards.NEWEST,
        raw_corpus,
    output:
        RESULTS.corpus("{corpus}"),
        RESULTS.source_record("{corpus}"),
    log:
        LOGS / "corpora/{corpus}.log",
    benchmark:
        RESULTS.benchmark("read_corpus", "{corpus}")
    conda:
        ENVIRONMENT
    params:
        corpus=lambda wildcards: corpus_identity(wildcards.corpus),
        record=lambda wildcards: preflight.source_record(STUDY, wildcards.corpus),
        code=code("corpora:read"),
    shell:
        "step corpora:read {wildcards.corpus} {output} > {log} 2>&1"


rule cut_excerpts:
    input:
        RESULTS.corpus("{corpus}"),
    output:
        RESULTS.corpus(excerpts_of("{corpus}")),
    log:
        LOGS / "corpora/{corpus}-excerpts.log",
    benchmark:
        RESULTS.benchmark("cut_excerpts", "{corpus}")
    conda:
        ENVIRONMENT
    params:
        length=lambda wildcards: STUDY.corpora[wildcards.corpus].excerpt_length,
        code=code("corpora:cut_excerpts"),
    shell:
        "step corpora:cut_excerpts {input} {params.length} {output} > {log} 2>&1"


rule audit_corpus:
    input:
        RESULTS.corpus("{corpus}"),
    output:
        RESULTS.audit("{corpus}"),
        RESULTS.findings("{corpus}"),
    log:
        LOGS / "audits/{corpus}.log",
    benchmark:
        RESULTS.benchmark("audit_corpus", "{corpus}")
    priority: -1
    conda:
        ENVIRONMENT
    params:
        code=code("corpora:audit"),
    shell:
        "step corpora:audit {input} {output} > {log} 2>&1"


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
        code=code("corpora:extract_features"),
    shell:
        "step corpora:extract_features {wildcards.corpus} {params.source}"
        " {input.corpus} {threads} {output} > {log} 2>&1"


rule match_predictions:
    """It may download its files, so it runs on the submitting machine."""
    input:
        RESULTS.corpus("{corpus}{cut}"),
    output:
        RESULTS.signal("{corpus}{cut}", "%s{method}" % stored.SIGNAL),
    log:
        LOGS / "predictions/{method}/{corpus}{cut}.log",
    benchmark:
        RESULTS.benchmark("match_predictions", "{method}/{corpus}{cut}")
    wildcard_constraints:
        method=NAME,
        cut=f"({EXCERPTS})?",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        files=stored_identity,
        code=code("corpora:match_predictions"),
    shell:
        "step corpora:match_predictions {wildcards.method} {input} {output} > {log} 2>&1"
