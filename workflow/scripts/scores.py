import sys
from pathlib import Path

from fpt.errors import reported
from fpt.files import write_json, write_text
from fpt.formats.parquet import write_parquet
from fpt.study.reports.scores import for_storing, headline_metrics, learning_curves, score_table
from fpt.study.runs.collecting import collect
from fpt.study.runs.plan import Plan
from fpt.study.settings.loading import read_snapshot

settings, scores_file, metrics_file, curves_file = sys.argv[1:]
with reported():
    plan = Plan(read_snapshot(settings))
    scores = for_storing(score_table(collect(plan, plan.scored_runs())))
    write_parquet(scores, Path(scores_file))
    write_json(Path(metrics_file), headline_metrics(scores))
    write_text(Path(curves_file), learning_curves(scores).to_csv(index=False, lineterminator="\n"))
    print(f"{len(scores)} runs")
