"""Making the tables, priors and scales that ship with fpt."""

from pathlib import Path

import numpy as np

from fpt.downloads.corpora import CEFR_LISTS, HSK_LISTS, word_lists
from fpt.downloads.packages import inflections
from fpt.files import write_json, write_text
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.languages.en import table_making as english
from fpt.languages.zh import table_making as chinese
from fpt.methods.ordinal.scales import SCALES, anchors, scale_folder
from fpt.study.settings.schema import Study
from fpt.study.shipped import (
    Graded,
    apart_from,
    chinese_priors,
    english_priors,
    fitted_scale,
    scale_anchors,
)


def word_tables(study: Study, english_table: Path, chinese_table: Path) -> None:
    profiles, syllabus = (word_lists(each, study.corpora_dir) for each in (CEFR_LISTS, HSK_LISTS))
    write_text(english_table, english.word_table(profiles, inflections()))
    write_text(chinese_table, chinese.word_table(syllabus))


def character_table(
    study: Study, textbooks: Path, cmer: Path, output: Path, schoolbooks: Path
) -> None:
    corpus = apart_from(read_parquet(textbooks), read_parquet(cmer))
    grades = np.array(corpus["level"].cat.codes + 1, np.float64)
    table, years = chinese.character_table(list(corpus["text"]), grades)
    write_json(output, table)
    write_parquet(corpus.assign(school_year=years), schoolbooks)
    print(f"{len(corpus)} texts")


def priors(
    study: Study, english_file: Path, chinese_file: Path, schoolbooks: Path, *tables: Path
) -> None:
    corpora = {path.stem: Graded.of(read_parquet(path)) for path in tables}
    cefr, grades, hsk = (Graded.of(anchors(name)) for name in ("cefr", "us-grade", "hsk"))
    write_json(english_file, english_priors(corpora, [cefr, grades]))
    write_json(chinese_file, chinese_priors(Graded.of(read_parquet(schoolbooks)), hsk))


def scales(study: Study, root: Path, *tables: Path) -> None:
    corpora = {path.stem: read_parquet(path) for path in tables}
    for name in SCALES:
        fitted_scale(name, Graded.of(scale_anchors(name, corpora))).save(scale_folder(name, root))
