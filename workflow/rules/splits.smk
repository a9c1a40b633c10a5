rule partition:
    input:
        corpus=RESULTS.corpus("{corpus}"),
    output:
        RESULTS.split("{corpus}", "partition"),
    log:
        LOGS / "splits/{corpus}/partition.log",
    params:
        partition=lambda wildcards: partition_identity(STUDY, wildcards.corpus),
        code=code("partition.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/partition.py {SETTINGS} {wildcards.corpus} {input.corpus} {output}"
        " > {log} 2>&1"


rule draw_shots:
    input:
        corpus=RESULTS.corpus("{corpus}"),
        partition=RESULTS.split("{corpus}", "partition"),
    output:
        RESULTS.split("{corpus}", "k{k}-draw{draw}"),
    log:
        LOGS / "splits/{corpus}/k{k}-draw{draw}.log",
    params:
        code=code("draw_shots.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/draw_shots.py {input.corpus} {input.partition}"
        " {wildcards.k} {wildcards.draw} {output} > {log} 2>&1"
