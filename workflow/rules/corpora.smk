rule read_corpus:
    output:
        RESULTS.corpus("{corpus}"),
    log:
        LOGS / "corpora/{corpus}.log",
    params:
        corpus=lambda wildcards: CORPORA[wildcards.corpus],
        code=code("read_corpus.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/read_corpus.py {SETTINGS} {wildcards.corpus} {output} > {log} 2>&1"
