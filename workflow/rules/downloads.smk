# Downloads run on the submitting machine, and their outputs are markers.
# Progress bars stay on the terminal.


localrules:
    fetch_corpus,
    fetch_encoder,
    fetch_feature_resources,


rule fetch_corpus:
    """The corpus is no output, since Snakemake deletes outputs and its texts may be edited."""
    output:
        corpus_marker("{corpus}"),
    log:
        LOGS / "downloads/corpus-{corpus}.log",
    benchmark:
        RESULTS.benchmark("fetch_corpus", "{corpus}")
    wildcard_constraints:
        corpus=NAME,  # Pre-training reads corpora outside the grid.
    conda:
        ENVIRONMENT
    shell:
        "step downloads:corpus {wildcards.corpus} {output} > {log}"


rule fetch_encoder:
    output:
        RESULTS.marker("encoder-{encoder}"),
    log:
        LOGS / "downloads/encoder-{encoder}.log",
    benchmark:
        RESULTS.benchmark("fetch_encoder", "{encoder}")
    conda:
        ENVIRONMENT
    params:
        pin=lambda wildcards: STUDY.encoders[wildcards.encoder].pin(),
    shell:
        "step downloads:into_cache {output} > {log}"


rule fetch_feature_resources:
    output:
        RESULTS.marker("features-{feature_set}-{language}"),
    log:
        LOGS / "downloads/features-{feature_set}-{language}.log",
    benchmark:
        RESULTS.benchmark("fetch_feature_resources", "{feature_set}-{language}")
    conda:
        ENVIRONMENT
    shell:
        "step downloads:into_cache {output} > {log}"
