# The data that ships in src/fpt/data. `snakemake shipped_data --config preset=shipped` makes it.
# Each rule reads the tables that are installed, so a changed table is copied there before the next.

SHIPPED = RESULTS.root / "data"
PRIOR_CORPORA = ("cefr_sp", "school_readers", "swipe", "mainland_textbooks", "mainland_cmer")


localrules:
    word_tables,


rule word_tables:
    output:
        english=SHIPPED / "cc-by-sa/english-words.tsv",
        chinese=SHIPPED / "mit/hsk-words.tsv",
    log:
        LOGS / "shipped/word_tables.log",
    benchmark:
        RESULTS.benchmark("word_tables")
    conda:
        ENVIRONMENT
    params:
        code=code("shipped:word_tables"),
    shell:
        "step shipped:word_tables {output} > {log} 2>&1"


rule character_table:
    input:
        [RESULTS.corpus(name) for name in PRIOR_CORPORA[3:]],
    output:
        table=SHIPPED / "statistics/chinese-characters.json",
        schoolbooks=RESULTS.corpus("schoolbooks-with-years"),
    log:
        LOGS / "shipped/character_table.log",
    benchmark:
        RESULTS.benchmark("character_table")
    conda:
        ENVIRONMENT
    params:
        code=code("shipped:character_table"),
    shell:
        "step shipped:character_table {input} {output} > {log} 2>&1"


rule priors:
    input:
        rules.character_table.output.schoolbooks,
        [RESULTS.corpus(name) for name in PRIOR_CORPORA[:3]],
    output:
        english=SHIPPED / "cc-by-sa/english-priors.json",
        chinese=SHIPPED / "statistics/chinese-priors.json",
    log:
        LOGS / "shipped/priors.log",
    benchmark:
        RESULTS.benchmark("priors")
    conda:
        ENVIRONMENT
    params:
        code=code("shipped:priors"),
    shell:
        "step shipped:priors {output} {input} > {log} 2>&1"


rule scales:
    input:
        rules.character_table.output.schoolbooks,
        [RESULTS.corpus(name) for name in PRIOR_CORPORA[1:4]],
    output:
        directory(SHIPPED / "cc-by-sa/scales"),
        directory(SHIPPED / "statistics/scales"),
    log:
        LOGS / "shipped/scales.log",
    benchmark:
        RESULTS.benchmark("scales")
    conda:
        ENVIRONMENT
    params:
        root=lambda wildcards, output: Path(output[0]).parents[1].as_posix(),
        code=code("shipped:scales"),
    shell:
        "step shipped:scales {params.root} {input} > {log} 2>&1"


rule shipped_data:
    input:
        rules.word_tables.output,
        rules.character_table.output,
        rules.priors.output,
        rules.scales.output,
