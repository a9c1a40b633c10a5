import sys
from pathlib import Path

from fpt.audit import audit_corpus, render
from fpt.errors import reported
from fpt.files import write_text
from fpt.parquet import read_parquet

source, output = map(Path, sys.argv[1:])
with reported():
    findings = audit_corpus(read_parquet(source))
    write_text(output, f"# Audit of `{source.stem}`\n\n{render(findings, markdown=True)}")
    print(f"{len(findings)} findings")
