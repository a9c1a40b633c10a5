import sys
from pathlib import Path

from fpt.errors import reported
from fpt.features.extraction import extract_features
from fpt.parquet import read_parquet, write_parquet

source, threads, output = sys.argv[1:]
with reported():
    corpus = read_parquet(Path(source)).set_index("id")
    language = corpus["language"].iloc[0]
    features = extract_features(corpus["text"], language=language, processes=int(threads))
    write_parquet(features.reset_index(), Path(output))
    print(f"{features.shape[1]} features of {len(features)} texts")
