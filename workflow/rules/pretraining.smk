# Pre-trained encoders, and each text's signals. Their names hold a hash of their settings.

SIGNALS, PRETRAININGS = planning.signals(STUDY), planning.pretrainings(STUDY)
OUTSIDE_CORPORA = planning.outside_corpora(STUDY)


if OUTSIDE_CORPORA:

    use rule read_corpus as read_pretraining_corpus with:
        benchmark:
            RESULTS.benchmark("read_pretraining_corpus", "{corpus}")
        wildcard_constraints:
            corpus="|".join(OUTSIDE_CORPORA),


rule pretrain:
    """It finds its result in fpt's cache if the texts, features, settings and code are the same."""
    input:
        tables=pretraining_tables,
        downloads=pretraining_downloads,
    output:
        directory(RESULTS.pretrained("{pretraining}")),
    log:
        LOGS / "pretraining/{pretraining}.log",
    benchmark:
        RESULTS.benchmark("pretrain", "{pretraining}")
    wildcard_constraints:
        pretraining=NAME,
    priority: -1
    conda:
        ENVIRONMENT
    threads: STUDY.job_threads
    resources:
        gpu=1,
        mem_mb=lambda wildcards, attempt: doubling(8000, attempt),
        runtime=lambda wildcards, attempt: doubling(60, attempt),
    params:
        code=code("training:pretrain"),
    shell:
        "step training:pretrain {wildcards.pretraining} {output} {input.tables} > {log} 2>&1"


rule encoder_signal:
    input:
        model=lambda wildcards: RESULTS.pretrained(SIGNALS[wildcards.signal].pretraining.name),
        corpus=RESULTS.corpus("{corpus}{cut}"),
        features=lambda wildcards: RESULTS.features(
            wildcards.corpus + wildcards.cut, SIGNALS[wildcards.signal].pretraining.features
        ),
    output:
        RESULTS.signal("{corpus}{cut}", "{signal}"),
    log:
        LOGS / "signals/{signal}/{corpus}{cut}.log",
    benchmark:
        RESULTS.benchmark("encoder_signal", "{signal}/{corpus}{cut}")
    wildcard_constraints:
        signal=f"encoder_{NAME}",
        cut=f"({EXCERPTS})?",
    conda:
        ENVIRONMENT
    threads: STUDY.job_threads
    resources:
        gpu=1,
        mem_mb=lambda wildcards, attempt: doubling(4000, attempt),
        runtime=lambda wildcards, attempt: doubling(60, attempt),
    params:
        code=code("training:encoder_signal"),
    shell:
        "step training:encoder_signal {wildcards.signal} {input} {output} > {log} 2>&1"
