rule partition:
    input:
        corpus=RESULTS.corpus("{corpus}"),
    output:
        RESULTS.split("{corpus}", "partition"),
    log:
        LOGS / "splits/{corpus}/partition.log",
    benchmark:
        RESULTS.benchmark("partition", "{corpus}")
    conda:
        ENVIRONMENT
    params:
        partition=vars(STUDY.partition),
        code=code("partition.py"),
    shell:
        "light_script partition.py $FPT_SNAPSHOT {wildcards.corpus} {input.corpus} {output}"
        " > {log} 2>&1"


rule draw_shots:
    input:
        corpus=RESULTS.corpus("{corpus}"),
        partition=RESULTS.split("{corpus}", "partition"),
        excerpts=excerpt_tables,
    output:
        RESULTS.split("{corpus}", "k{k}-draw{draw}"),
    log:
        LOGS / "splits/{corpus}/k{k}-draw{draw}.log",
    benchmark:
        RESULTS.benchmark("draw_shots", "{corpus}/k{k}-draw{draw}")
    conda:
        ENVIRONMENT
    params:
        code=code("draw_shots.py"),
    shell:
        "light_script draw_shots.py {wildcards.k} {wildcards.draw} {output}"
        " {input.corpus} {input.partition} {input.excerpts} > {log} 2>&1"


rule find_shared_texts:
    input:
        RESULTS.corpus("{corpus}"),
        RESULTS.corpus("{target}"),
    output:
        RESULTS.shared_texts("{corpus}", "{target}"),
    log:
        LOGS / "splits/{corpus}/shared-with-{target}.log",
    benchmark:
        RESULTS.benchmark("find_shared_texts", "{corpus}/{target}")
    conda:
        ENVIRONMENT
    params:
        code=code("find_shared_texts.py"),
    shell:
        "light_script find_shared_texts.py {input} {output} > {log} 2>&1"


rule domain_split:
    input:
        domain_tables,
    output:
        RESULTS.split("{corpus}", "{split}"),
    log:
        LOGS / "splits/{corpus}/{split}.log",
    benchmark:
        RESULTS.benchmark("domain_split", "{corpus}/{split}")
    wildcard_constraints:
        split=DOMAIN_SPLIT,
    priority: -1
    conda:
        ENVIRONMENT
    params:
        folds=(
            STUDY.domains.folds,
            STUDY.domains.inner_folds,
            STUDY.partition.seed,
            STUDY.partition.dev,
        ),
        pattern=lambda wildcards: STUDY.corpora[wildcards.corpus].fold_pattern,
        code=code("domain_split.py"),
    shell:
        "light_script domain_split.py $FPT_SNAPSHOT {wildcards.corpus} {wildcards.split}"
        " {output} > {log} 2>&1"
