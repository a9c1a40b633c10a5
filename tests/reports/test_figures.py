from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from reports.stored import CORPORA, ON_THE_BOARD, all_runs, stored_study

from fpt.errors import FptError
from fpt.study.reports.figures import OF_SCORES
from fpt.study.reports.figures.drawing import house_style, save_figure
from fpt.study.reports.figures.similarity import similarity_differences, similarity_figure
from fpt.study.reports.jackknife import COLUMNS
from fpt.study.reports.scores import score_table
from fpt.study.runs.store import collect_for

METHODS = ["hbp", "fpt", "fpt_no_calibration"]


def captioned(plan, target):
    runs = collect_for(plan, target)
    if target in OF_SCORES:
        # Here no test text matters: test_intervals.py has those that do.
        scores = score_table(plan, runs).assign(**dict.fromkeys(COLUMNS.values(), "0 0"))
        return OF_SCORES[target](plan.study, scores)
    return similarity_figure(plan.study, runs)


def drawn(plan, target):
    return captioned(plan, target).figure


def assert_legible(plan, target):
    with house_style():
        figure = drawn(plan, target)
        FigureCanvasAgg(figure).draw()
        boxes = [part.get_tightbbox() for part in (*figure.axes, *figure.legends, *figure.texts)]
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
    assert not any(first.overlaps(second) for first, second in combinations(boxes, 2))
    return figure


def test_the_difference_is_averaged_over_runs_at_the_largest_k():
    def outcome(run):
        prompt = {(4, 0): 0.9, (4, 1): 0.5}.get((run.k, run.draw), -1)
        matrices = {"features": (0.2 * np.eye(3)).tolist(), "prompt": [[prompt] * 3] * 3}
        return {"similarity": matrices}

    plan = stored_study(outcome, methods=["fpt"], k=[1, 4, 2], draws=2)
    (change,) = similarity_differences(all_runs(plan)).values()
    np.testing.assert_allclose(change, [[0.5, 0.7, 0.7], [0.7, 0.5, 0.7], [0.7, 0.7, 0.5]])
    assert drawn(plan, "figure_similarity").axes[0].images[0].get_clim() == (-0.7, 0.7)


def test_a_method_without_similarities_is_refused():
    runs = all_runs(stored_study(methods=["hp"]))
    with pytest.raises(FptError, match=r"Remove figure_similarity from methods\.hp\.shown_in"):
        similarity_differences(runs)


def test_a_panel_with_an_unscored_run_says_so():
    plan = stored_study(
        lambda run: {"status": "no" if run.draw else "ok"}, methods=["fpt"], draws=2
    )
    panel = drawn(plan, "figure_similarity").axes[0]
    assert [text.get_text() for text in panel.texts] == ["A run ended without scores."]


def test_points_are_means_and_bars_are_deviations():
    def outcome(run):
        return {"status": "failed"} if (run.k, run.draw) == (4, 0) else {"right": run.k + run.draw}

    plan = stored_study(outcome, methods=["fpt"], k=[1, 2, 4], draws=3)
    figure, caption = captioned(plan, "figure_features")
    line, (lower, upper), _ = figure.axes[0].containers[0]
    heights = np.array([part.get_ydata() for part in (lower, line, upper)], float)
    np.testing.assert_allclose(heights, [[10, 20, np.nan], [20, 30, np.nan], [30, 40, np.nan]])
    assert "(failed)" in caption
    assert not figure.texts


@pytest.mark.filterwarnings("error")  # a missing glyph is a warning
@pytest.mark.parametrize("corpora", [["odd"], ["one", "two", "odd"]])
@pytest.mark.parametrize("target", ["figure_features", "figure_similarity"])
def test_nothing_is_clipped_overlapping_or_without_a_glyph(target, corpora):
    assert_legible(stored_study(corpora=corpora, methods=METHODS), target)


@pytest.mark.parametrize("sign", [1, -1])
def test_the_numbers_of_six_levels_fit_their_cells(sign, monkeypatch):
    # A long name narrows the panels.
    monkeypatch.setitem(CORPORA["odd"], "levels", ["intermediate", *"abcde"])
    matrices = {"features": [[0] * 6] * 6, "prompt": [[sign * 0.88] * 6] * 6}
    plan = stored_study(lambda run: {"similarity": matrices}, corpora=["odd"], methods=METHODS)
    panel = assert_legible(plan, "figure_similarity").axes[0]
    assert len(panel.texts) == 36
    assert max(text.get_window_extent().width for text in panel.texts) < panel.bbox.width / 6


@pytest.mark.filterwarnings("error")
def test_learning_curves_tell_twelve_methods_apart_and_their_bars_are_intervals():
    entries = {
        f"m{n}": ON_THE_BOARD | {"title": f"A method with the long name {n}"} for n in range(12)
    }
    entries["m0"] |= {"draws": 4, "k": [4]}
    plan = stored_study(
        lambda run: {"right": 3 + 3 * (run.draw % 2)}, methods=[*entries], entries=entries
    )
    figure = assert_legible(plan, "figure_learning_curves")
    bars = figure.axes[0].containers
    assert len({line.get_color() for line, _, _ in bars}) == 12
    # With levels of 4, 3 and 3 texts, one right in each is 11/36 and two are 22/36.
    # Student's t for 4 draws is 3.182.
    mean, error = 100 * 16.5 / 36, 100 * 5.5 / 36 / 3**0.5
    line, (_, upper), _ = bars[0]
    heights = np.array([line.get_ydata(), upper.get_ydata()], float)
    np.testing.assert_allclose(heights, [[np.nan, mean], [np.nan, mean + 3.182 * error]], atol=0.01)
    assert "Draws: 1; 4 for A method" in captioned(plan, "figure_learning_curves").caption


def test_learning_curves_name_the_partition_that_was_scored():
    target = "figure_learning_curves"
    plan = stored_study(methods=["quick"], entries={"quick": ON_THE_BOARD})
    on_dev = replace(plan.study, partition=replace(plan.study.partition, score_on="dev"))
    assert captioned(plan, target).caption.startswith("Test scores")
    scores = score_table(plan, collect_for(plan, target))
    assert OF_SCORES[target](on_dev, scores).caption.startswith("Dev scores")


def test_learning_curves_name_the_points_whose_training_was_capped():
    plan = stored_study(
        lambda run: {"capped": (run.corpus, run.k) == ("two", 2)},
        methods=["quick"],
        entries={"quick": ON_THE_BOARD},
        corpora=["one", "two"],
        k=[1, 2],
    )
    caption = captioned(plan, "figure_learning_curves").caption
    assert "capped before one full pass for quick on Two at k = 2." in caption


def test_intervals_do_not_stretch_an_axis_past_what_a_score_can_be():
    entries = {"quick": ON_THE_BOARD | {"draws": 4}}
    plan = stored_study(
        lambda run: {"right": 10 * (run.draw % 2)}, methods=["quick"], entries=entries
    )
    limits = [axes.get_ylim() for axes in drawn(plan, "figure_learning_curves").axes]
    np.testing.assert_allclose(limits, [(-3, 103), (-1.03, 1.03)])


@pytest.mark.filterwarnings("error")
def test_saving_twice_gives_the_same_bytes():
    plan = stored_study(corpora=["odd"], methods=["fpt"])
    for stem in ("a", "b"):
        save_figure(lambda: captioned(plan, "figure_features"), Path(stem))
    for suffix in ("pdf", "png"):
        assert Path(f"a.{suffix}").read_bytes() == Path(f"b.{suffix}").read_bytes()
