import sys
from pathlib import Path

from fpt.corpora.audit import audit_corpus, render
from fpt.errors import reported
from fpt.files import write_text
from fpt.formats.parquet import read_parquet
from fpt.study.runs.audits import write_findings

source, page, data = map(Path, sys.argv[1:])
with reported():
    findings = audit_corpus(read_parquet(source))
    write_text(page, f"# Audit of `{source.stem}`\n\n{render(findings, markdown=True)}")
    write_findings(findings, data)
    print(f"{len(findings)} findings")
