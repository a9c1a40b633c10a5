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
        record=lambda wildcards: stored_corpora.source_record(STUDY, wildcards.corpus),
        code=code("read_corpus.py"),
    shell:
        "light_script read_corpus.py $FPT_SNAPSHOT {wildcards.corpus} {output} > {log} 2>&1"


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
        code=code("cut_excerpts.py"),
    shell:
        "light_script cut_excerpts.py {input} {params.length} {output} > {log} 2>&1"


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
        code=code("audit_corpus.py"),
    shell:
        "light_script audit_corpus.py {input} {output} > {log} 2>&1"
