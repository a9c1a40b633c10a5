def excerpt_tables(wildcards):
    is_cut = STUDY.corpora[wildcards.corpus].excerpt_length
    return [RESULTS.corpus(excerpts_of(wildcards.corpus))] if is_cut else []


def domain_tables(wildcards):
    source, target = wildcards.corpus, Run.on(wildcards.corpus, wildcards.split).target
    pair = [RESULTS.corpus(target), RESULTS.shared_texts(source, target)] if target else []
    return [RESULTS.corpus(source), *pair]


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
        excerpts=excerpt_tables,
    output:
        RESULTS.split("{corpus}", "k{k}-draw{draw}"),
    log:
        LOGS / "splits/{corpus}/k{k}-draw{draw}.log",
    params:
        code=code("draw_shots.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/draw_shots.py {wildcards.k} {wildcards.draw} {output}"
        " {input.corpus} {input.partition} {input.excerpts} > {log} 2>&1"


rule find_shared_texts:
    input:
        RESULTS.corpus("{corpus}"),
        RESULTS.corpus("{target}"),
    output:
        RESULTS.shared_texts("{corpus}", "{target}"),
    log:
        LOGS / "splits/{corpus}/shared-with-{target}.log",
    params:
        code=code("find_shared_texts.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/find_shared_texts.py {input} {output} > {log} 2>&1"


rule domain_split:
    input:
        domain_tables,
    output:
        RESULTS.split("{corpus}", "{split}"),
    log:
        LOGS / "splits/{corpus}/{split}.log",
    wildcard_constraints:
        split=DOMAIN_SPLIT,
    params:
        folds=(STUDY.domains.folds, STUDY.domains.inner_folds, STUDY.partition.seed),
        pattern=lambda wildcards: STUDY.corpora[wildcards.corpus].fold_pattern,
        code=code("domain_split.py"),
    shell:
        "{PYTHON} {SCRIPTS:q}/domain_split.py {SETTINGS} {wildcards.corpus} {wildcards.split}"
        " {output} > {log} 2>&1"
