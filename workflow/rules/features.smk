def language_receipts(corpus):
    if OWN_FEATURES[corpus]:
        return []
    return [str(RESULTS.receipt(f"language-{STUDY.corpora[corpus].language}"))]


rule extract_features:
    input:
        corpus=RESULTS.corpus("{corpus}"),
        resources=lambda wildcards: ancient(language_receipts(wildcards.corpus)),
    output:
        RESULTS.features("{corpus}"),
    log:
        LOGS / "features/{corpus}.log",
    threads: 16
    params:
        own_file=lambda wildcards: OWN_FEATURES[wildcards.corpus],
        code=code("extract_features.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/extract_features.py {SETTINGS} {wildcards.corpus} {input.corpus}"
        " {threads} {output} > {log} 2>&1"
