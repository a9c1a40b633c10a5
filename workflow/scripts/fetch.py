import sys
from pathlib import Path

from fpt.downloads.encoders import check_encoder
from fpt.errors import reported
from fpt.features.extraction import fetch_resources
from fpt.files import write_text
from fpt.settings.snapshot import read_snapshot

settings, what, name, receipt = sys.argv[1:]
with reported():
    if what == "encoder":
        line = (
            f"{name}: weights with SHA-256 {check_encoder(read_snapshot(settings).encoders[name])}"
        )
    else:
        fetch_resources(name, what)
        line = f"{name}: the features' resources are in the cache"
    write_text(Path(receipt), f"{line}\n")
    print(line)
