import sys
from pathlib import Path

from fpt.downloads.integrity import check_downloads, check_whole_encoder
from fpt.errors import reported
from fpt.files import write_text
from fpt.settings.snapshot import read_snapshot

settings, receipt = sys.argv[1:]
with reported():
    what, *names = Path(receipt).stem.split("-")
    if what == "encoder":
        sha256 = check_whole_encoder(read_snapshot(settings).encoders[names[0]])
        line = f"{names[0]}: weights with SHA-256 {sha256}"
    else:
        from fpt.features.extraction import fetch_resources

        feature_set, language = names
        fetch_resources(language, feature_set)
        check_downloads()
        line = f"{language}: the features' resources are in the cache"
    write_text(Path(receipt), f"{line}\n")
    print(line)
