"""Making the tables, priors and scales that ship with fpt."""

from pathlib import Path

import numpy as np

from fpt.downloads.corpora import CEFR_LISTS, HSK_LISTS, word_lists
from fpt.downloads.packages import inflections
from fpt.files import write_json, write_text
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.languages.en import table_making as english
from fpt.languages.zh import table_making as chinese
from fpt.study.settings.schema import Study
from fpt.study.shipped import chinese as chinese_fits
from fpt.study.shipped import english as english_fits
from fpt.study.shipped.graded import apart_from

_FITS = {"en": english_fits, "zh": chinese_fits}


def word_tables(study: Study, english_table: Path, chinese_table: Path) -> None:
    profiles, syllabus = (word_lists(each, study.corpora_dir) for each in (CEFR_LISTS, HSK_LISTS))
    write_text(english_table, english.word_table(profiles, inflections()))
    write_text(chinese_table, chinese.word_table(syllabus))


def character_table(
    study: Study,
    textbooks: Path,
    cmer: Path,
    output: Path,
    pairs: Path,
    first_years: Path,
    schoolbooks: Path,
) -> None:
    corpus = apart_from(read_parquet(textbooks), read_parquet(cmer))
    grades = np.array(corpus["level"].cat.codes + 1, np.float64)
    table, years = chinese.character_table(list(corpus["text"]), grades)
    write_json(output, table)
    write_text(pairs, chinese.pair_table(list(corpus["text"])))
    write_text(first_years, chinese.first_year_table(list(corpus["text"]), list(map(int, grades))))
    write_parquet(corpus.assign(school_year=years), schoolbooks)
    print(f"{len(corpus)} texts")


def word_weights(study: Study, open_texts: Path, cefr_sp: Path, table: Path, rated: Path) -> None:
    texts = english_fits.rated_texts(read_parquet(open_texts), read_parquet(cefr_sp))
    weights, with_scores = english_fits.word_weights(texts)
    write_text(table, weights)
    write_parquet(with_scores, rated)


def chinese_word_weights(study: Study, schoolbooks: Path, table: Path, rated: Path) -> None:
    texts = chinese_fits.rated_texts(read_parquet(schoolbooks))
    weights, with_scores = chinese_fits.word_weights(texts)
    write_text(table, weights)
    write_parquet(with_scores, rated)


def priors(study: Study, language: str, output: Path, *tables: Path) -> None:
    write_json(output, _FITS[language].priors({path.stem: read_parquet(path) for path in tables}))


def scales(study: Study, language: str, folder: Path, *tables: Path) -> None:
    corpora = {path.stem: read_parquet(path) for path in tables}
    for name, method in _FITS[language].scales(corpora).items():
        method.save(folder / name)
