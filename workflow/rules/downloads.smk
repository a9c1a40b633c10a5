# Downloads go to the user's cache; the output is a receipt. Progress bars stay on the terminal.


localrules:
    fetch_encoder,
    fetch_language,


rule fetch_encoder:
    output:
        RESULTS.receipt("encoder-{encoder}"),
    log:
        LOGS / "downloads/encoder-{encoder}.log",
    params:
        pin=lambda wildcards: STUDY.encoders[wildcards.encoder].pin(),
    shell:
        "{PYTHON} {SCRIPTS:q}/fetch.py {SETTINGS} encoder {wildcards.encoder} {output} > {log}"


rule fetch_language:
    output:
        RESULTS.receipt("language-{language}"),
    log:
        LOGS / "downloads/language-{language}.log",
    shell:
        "{PYTHON} {SCRIPTS:q}/fetch.py {SETTINGS} language {wildcards.language} {output} > {log}"
