rule extract_features:
    input:
        corpus=RESULTS.corpus("{corpus}"),
        resources=lambda wildcards: ancient(
            RESULTS.receipt(f"language-{STUDY.corpora[wildcards.corpus].language}")
        ),
    output:
        RESULTS.features("{corpus}"),
    log:
        LOGS / "features/{corpus}.log",
    threads: 16
    params:
        code=code("extract_features.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/extract_features.py {input.corpus} {threads} {output} > {log} 2>&1"
