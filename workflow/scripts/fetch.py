import sys
from pathlib import Path

from fpt.downloads.integrity import check_downloads, check_whole_encoder
from fpt.errors import reported
from fpt.files import write_text
from fpt.languages import get_language
from fpt.progress import showing_progress
from fpt.study.settings.loading import read_snapshot

settings, marker = sys.argv[1:]
with reported(), showing_progress():
    what, *names = Path(marker).stem.split("-")
    if what == "encoder":
        sha256 = check_whole_encoder(read_snapshot(settings).encoders[names[0]])
        line = f"{names[0]}: weights with SHA-256 {sha256}"
    else:
        feature_set, language = names
        get_language(language).feature_set(feature_set).prepare()
        check_downloads()
        line = f"{language}: the features' resources are in the cache"
    write_text(Path(marker), f"{line}\n")
    print(line)
