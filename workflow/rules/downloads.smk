# Downloads go to the user's cache; the output is a receipt. Progress bars stay on the terminal.


localrules:
    fetch_encoder,
    fetch_feature_resources,


rule fetch_encoder:
    output:
        RESULTS.receipt("encoder-{encoder}"),
    log:
        LOGS / "downloads/encoder-{encoder}.log",
    params:
        pin=lambda wildcards: STUDY.encoders[wildcards.encoder].pin(),
    shell:
        "{PYTHON} {SCRIPTS:q}/fetch.py {SETTINGS} encoder {wildcards.encoder} {output} > {log}"


rule fetch_feature_resources:
    output:
        RESULTS.receipt("features-{feature_set}-{language}"),
    log:
        LOGS / "downloads/features-{feature_set}-{language}.log",
    shell:
        "{PYTHON} {SCRIPTS:q}/fetch.py {SETTINGS} {wildcards.feature_set} {wildcards.language}"
        " {output} > {log}"
