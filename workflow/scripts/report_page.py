import sys
from pathlib import Path

from fpt.errors import reported
from fpt.files import write_text
from fpt.parquet import read_parquet
from fpt.settings.snapshot import read_snapshot
from fpt.study.reports.all_shots import from_storage
from fpt.study.reports.page import report_page
from fpt.study.runs.plan import Plan

settings, scores, output = sys.argv[1:]
with reported():
    page = report_page(Plan(read_snapshot(settings)), from_storage(read_parquet(Path(scores))))
    write_text(Path(output), page)
    print(f"{len(page) // 1000} kB")
