import pandas as pd
from reports.stored import all_runs, stored_study

from fpt.study.reports.predictions import prediction_table, worst_errors
from fpt.study.runs.store import read_run, write_run


def test_every_test_text_of_every_run_with_scores_has_a_row():
    outcomes = {
        "hp": {"right": 7, "excerpts": [0]},
        "sp": {"status": "failed"},
        "fpt": {"right": 2},
    }
    plan = stored_study(lambda run: outcomes[run.method], methods=[*outcomes], draws=2)
    table = prediction_table(all_runs(plan))
    right = (table["truth"] == table["prediction"]).groupby([table["method"], table["split"]])
    assert right.sum().tolist() == [2, 2, 7, 7] and set(right.size()) == {10}
    assert (table.filter(regex=r"^p\d").to_numpy().argmax(1) == table["prediction"]).all()


def test_the_worst_errors_are_the_farthest_on_average_and_then_the_surest(tmp_path):
    answers = [
        {"right": (1, 0, 0), "far": (0, 0, 1), "sure": (0, 1, 0), "unsure": (0.4, 0.6, 0)},
        {"right": (1, 0, 0), "far": (0, 1, 0), "sure": (0, 1, 0), "unsure": (0.2, 0.8, 0)},
    ]
    for number, run in enumerate(answers):
        table = pd.DataFrame(run.values(), columns=["p0", "p1", "p2"], dtype=float)
        write_run(tmp_path / str(number), table.assign(id=list(run), role="test", level=0), {})
    worst = worst_errors([read_run(tmp_path / name) for name in "01"])
    assert [(own["id"], own["miss"]) for own in worst] == [("far", 1.5), ("sure", 1), ("unsure", 1)]
