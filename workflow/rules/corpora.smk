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


rule cut_excerpts:
    input:
        RESULTS.corpus("{corpus}"),
    output:
        RESULTS.corpus(excerpts_of("{corpus}")),
    log:
        LOGS / "corpora/{corpus}-excerpts.log",
    params:
        length=lambda wildcards: STUDY.corpora[wildcards.corpus].excerpt_length,
        code=code("cut_excerpts.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/cut_excerpts.py {input} {params.length} {output} > {log} 2>&1"
