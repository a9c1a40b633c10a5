"""From stored runs to scores, tables and figures. A job imports only its own needs."""

from pathlib import Path

from fpt.files import write_json, write_text
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.study.runs.plan import Plan
from fpt.study.settings.schema import Study


def scores(study: Study, output: Path, metrics: Path, curves: Path, predictions: Path) -> None:
    from fpt.study.reports.predictions import prediction_table
    from fpt.study.reports.scores import for_storing, headline_metrics, learning_curves, score_table
    from fpt.study.runs.store import collect

    plan = Plan(study)
    runs = collect(plan, plan.scored_runs())
    rows = for_storing(score_table(plan, runs))
    write_parquet(prediction_table(runs), predictions)
    write_parquet(rows, output)
    write_json(metrics, headline_metrics(rows))
    write_text(curves, learning_curves(rows).to_csv(index=False, lineterminator="\n"))
    print(f"{len(rows)} runs")


def zero_shot(study: Study, output: Path) -> None:
    from fpt.study.reports.tables.zero_shot import zero_shot_scores

    write_json(output, zero_shot_scores(Plan(study)))


def table(study: Study, target: str) -> None:
    from fpt.study.reports.tables import save_table, tables_of

    plan = Plan(study)
    for each in tables_of(plan, target):
        save_table(each, plan.results.tables)
        print(f"{each.name}: {sum(map(len, each.blocks))} rows")


def figure(study: Study, target: str) -> None:
    from fpt.study.reports.figures import draw

    plan = Plan(study)
    draw(plan, target, plan.results.figures)
    print(f"{target}: {len(plan.shown_runs(target))} runs")


def page(study: Study, stored: Path, output: Path) -> None:
    from fpt.study.reports.page import report_page
    from fpt.study.reports.scores import from_storage

    text = report_page(Plan(study), from_storage(read_parquet(stored)))
    write_text(output, text)
    print(f"{len(text) // 1000} kB")


def publish(study: Study, stored: Path) -> None:
    from fpt.study.publishing.publish import publish

    print(*publish(Plan(study), read_parquet(stored)), sep="\n")
