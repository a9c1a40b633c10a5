import sys
from pathlib import Path

from fpt.corpora.own_tables import read_features
from fpt.downloads.integrity import check_downloads
from fpt.errors import reported
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.languages.extraction import feature_table
from fpt.study.settings.loading import read_snapshot

settings, name, feature_set, source, threads, output = sys.argv[1:]
with reported():
    study, corpus = read_snapshot(settings), read_parquet(Path(source))
    entry = study.corpora[name]
    if feature_set == "file" and entry.features:
        features = read_features(study.corpora_dir / entry.features.file, corpus)
    else:
        check_downloads()
        texts = corpus.set_index("id")["text"]
        features = feature_table(texts, entry.language, feature_set, int(threads))
    write_parquet(features.reset_index(), Path(output))
    print(f"{features.shape[1]} features of {len(features)} texts")
