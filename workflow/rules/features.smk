def own_features(wildcards):
    """The digest of a researcher's file, which stands in for either paper's features."""
    return None if wildcards.feature_set == "difficulty" else OWN_FEATURES[wildcards.corpus]


def feature_resources(wildcards):
    language = STUDY.corpora[wildcards.corpus].language
    receipt = RESULTS.receipt(f"features-{wildcards.feature_set}-{language}")
    return [] if own_features(wildcards) else ancient(str(receipt))


rule extract_features:
    input:
        corpus=RESULTS.corpus("{corpus}{cut}"),
        resources=feature_resources,
    output:
        RESULTS.features("{corpus}{cut}", "{feature_set}"),
    log:
        LOGS / "features/{feature_set}/{corpus}{cut}.log",
    wildcard_constraints:
        cut=f"({EXCERPTS})?",
    threads: 16
    params:
        own_file=own_features,
        source=lambda wildcards: "file" if own_features(wildcards) else wildcards.feature_set,
        code=code("extract_features.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/extract_features.py {SETTINGS} {wildcards.corpus} {params.source}"
        " {input.corpus} {threads} {output} > {log} 2>&1"
