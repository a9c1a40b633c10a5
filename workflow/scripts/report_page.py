import sys
from pathlib import Path

from fpt.errors import reported
from fpt.files import write_text
from fpt.formats.parquet import read_parquet
from fpt.study.reports.page import report_page
from fpt.study.reports.scores import from_storage
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, scores, output = sys.argv[1:]
with reported():
    page = report_page(Plan(read_snapshot(settings)), from_storage(read_parquet(Path(scores))))
    write_text(Path(output), page)
    print(f"{len(page) // 1000} kB")
