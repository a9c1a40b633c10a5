import sys
from pathlib import Path

from fpt.corpora.reading import read_corpus
from fpt.errors import reported
from fpt.files import write_json
from fpt.formats.parquet import write_parquet
from fpt.study.runs.stored_corpora import source_record
from fpt.study.settings.loading import read_snapshot

settings, name, output, record = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    corpus = read_corpus(study.corpora[name], study.corpora_dir)
    write_parquet(corpus, Path(output))
    write_json(Path(record), source_record(study, name))
    print(corpus.groupby("level").agg(texts=("id", "size"), groups=("group", "nunique")))
