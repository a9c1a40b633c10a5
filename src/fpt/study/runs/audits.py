"""A corpus's audit as data, for the notes under its tables and for the report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fpt.corpora.audit import Finding
from fpt.corpora.audit.copies import LEAK
from fpt.files import write_json
from fpt.study.runs.layout import Results
from fpt.study.runs.store import FORMAT_VERSION, read_versioned
from fpt.study.settings.schema import Study


def write_findings(findings: Sequence[Finding], path: Path) -> None:
    listed = [{"kind": each.kind, "title": each.title, "advice": each.advice} for each in findings]
    write_json(path, {"format": FORMAT_VERSION, "findings": listed})


def stored_findings(study: Study, corpus: str) -> list[dict[str, Any]]:
    """There are none for a corpus that only published rows name."""
    path = Results.of(study.preset).findings(corpus)
    return read_versioned(path)["findings"] if path.exists() else []


def leak_note(study: Study, corpus: str) -> str | None:
    """What a table must say of an official split that has the same texts on two sides."""
    found = stored_findings(study, corpus) if study.corpora[corpus].partition else []
    for finding in found:
        if finding["kind"] == LEAK:
            return (
                f"The official split of {study.corpus_title(corpus)} has {finding['title']}, "
                "so its scores are likely too high."
            )
    return None
