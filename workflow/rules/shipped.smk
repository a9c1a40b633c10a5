# The data that ships in src/fpt/data. `snakemake shipped_data --config preset=shipped` makes it.
# Each rule reads the tables that are installed, so a changed table is copied there before the next.

SHIPPED = RESULTS.root / "data"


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
        [RESULTS.corpus(name) for name in ("mainland_textbooks", "mainland_cmer")],
    output:
        table=SHIPPED / "statistics/chinese-characters.json",
        pairs=SHIPPED / "statistics/chinese-pairs.tsv",
        first_years=SHIPPED / "statistics/chinese-first-years.tsv",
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


rule word_weights:
    input:
        [RESULTS.corpus(name) for name in ("open_texts", "cefr_sp")],
    output:
        table=SHIPPED / "cc-by-sa/english-word-weights.tsv",
        rated=RESULTS.corpus("rated-with-scores"),
    log:
        LOGS / "shipped/word_weights.log",
    benchmark:
        RESULTS.benchmark("word_weights")
    conda:
        ENVIRONMENT
    params:
        code=code("shipped:word_weights"),
    shell:
        "step shipped:word_weights {input} {output} > {log} 2>&1"


rule chinese_word_weights:
    input:
        rules.character_table.output.schoolbooks,
    output:
        table=SHIPPED / "statistics/chinese-word-weights.tsv",
        rated=RESULTS.corpus("chinese-rated-with-scores"),
    log:
        LOGS / "shipped/chinese_word_weights.log",
    benchmark:
        RESULTS.benchmark("chinese_word_weights")
    conda:
        ENVIRONMENT
    params:
        code=code("shipped:chinese_word_weights"),
    shell:
        "step shipped:chinese_word_weights {input} {output} > {log} 2>&1"


# For each language: the folder of its licence, its priors' file, and what they are fitted on.
FITTED = {
    "en": (
        "cc-by-sa",
        "english-priors-3.json",
        [rules.word_weights.output.rated, *map(RESULTS.corpus, ("school_readers", "swipe"))],
    ),
    "zh": (
        "statistics",
        "chinese-priors-3.json",
        [rules.chinese_word_weights.output.rated],
    ),
}

for language, (folder, priors, tables) in FITTED.items():

    rule:
        name:
            f"priors_{language}"
        input:
            tables,
        output:
            SHIPPED / folder / priors,
        log:
            LOGS / f"shipped/priors_{language}.log",
        benchmark:
            RESULTS.benchmark(f"priors_{language}")
        conda:
            ENVIRONMENT
        params:
            language=language,
            code=code("shipped:priors"),
        shell:
            "step shipped:priors {params.language} {output} {input} > {log} 2>&1"

    rule:
        name:
            f"scales_{language}"
        input:
            tables,
        output:
            directory(SHIPPED / folder / "scales"),
        log:
            LOGS / f"shipped/scales_{language}.log",
        benchmark:
            RESULTS.benchmark(f"scales_{language}")
        conda:
            ENVIRONMENT
        params:
            language=language,
            code=code("shipped:scales"),
        shell:
            "step shipped:scales {params.language} {output} {input} > {log} 2>&1"


rule shipped_data:
    input:
        rules.word_tables.output,
        rules.character_table.output,
        rules.chinese_word_weights.output.table,
        rules.word_weights.output,
        [SHIPPED / folder / priors for folder, priors, _ in FITTED.values()],
        [SHIPPED / folder / "scales" for folder, _, _ in FITTED.values()],
