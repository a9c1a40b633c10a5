import sys
from functools import partial
from pathlib import Path

from fpt.corpora.sources import is_present, raw_digest
from fpt.downloads.corpora import fetch_corpus
from fpt.errors import FptError, reported
from fpt.files import write_text
from fpt.study.settings.loading import read_snapshot

settings, name, marker = sys.argv[1:]
with reported():
    study = read_snapshot(settings)
    corpus, corpora_dir = study.corpora[name], study.corpora_dir
    assert corpus.download
    if not is_present(corpus, corpora_dir):
        fetch_corpus(corpus.download, corpora_dir, partial(raw_digest, corpus))
    if not is_present(corpus, corpora_dir):
        raise FptError(
            f"{corpora_dir / corpus.download.folder} exists, but {corpora_dir / corpus.path} does "
            f"not. Move that folder away to have {name} downloaded."
        )
    line = f"{name}: in {corpora_dir / corpus.download.folder}"
    write_text(Path(marker), f"{line}\n")
    print(line)
