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
        code=code("corpora:find_shared_texts"),
    shell:
        "step corpora:find_shared_texts {input} {output} > {log} 2>&1"


# One job stores all of a corpus's splits. Their names differ by corpus, so each has a rule.
for corpus in filter(split_files, CORPORA):
    runs = PLAN.splits(corpus).values()

    rule:
        name:
            f"split_{corpus}"
        input:
            sorted({RESULTS.corpus(corpus)}.union(*map(PLAN.split_inputs, runs))),
        output:
            split_files(corpus),
        log:
            LOGS / f"splits/{corpus}.log",
        benchmark:
            RESULTS.benchmark("split", corpus)
        priority: -1
        conda:
            ENVIRONMENT
        params:
            corpus=corpus,
            partition=vars(STUDY.partition),
            splits=sorted(set(map(PLAN.split_digest, runs))),
            code=code("corpora:split"),
        shell:
            "step corpora:split {params.corpus} {output} > {log} 2>&1"
