"""Handing the checked settings to jobs, safe from edits to params.yaml while they run."""

import json
from dataclasses import asdict
from pathlib import Path

from fpt.files import digest, write_text
from fpt.settings.study import Study
from fpt.settings.validation import parse


def write_snapshot(study: Study, folder: Path) -> Path:
    text = json.dumps(asdict(study), default=str)
    path = folder / f"{digest(text)[:16]}.json"
    write_text(path, text)
    return path


def read_snapshot(path: str) -> Study:
    return parse(Study, json.loads(Path(path).read_bytes()))
