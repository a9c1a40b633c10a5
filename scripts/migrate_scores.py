"""Bring results/published/scores.csv to the present format, without publishing anything."""

from pathlib import Path

from fpt.errors import reported
from fpt.settings.loading import load_study
from fpt.study.publishing import ledger
from fpt.study.publishing.publish import LEDGER
from fpt.study.publishing.settings_hash import migrated

with reported():
    rows = ledger.read_rows(LEDGER)
    for preset in dict.fromkeys(row["preset"] for row in rows):
        rows = migrated(load_study(Path("params.yaml"), {"preset": preset}), rows)
    ledger.write_rows(rows, [], LEDGER)
    current = sum(row["format"] == str(ledger.FORMAT_VERSION) for row in rows)
    print(f"{current:,} of {len(rows):,} rows are at format {ledger.FORMAT_VERSION}.")
