import os
import re
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path

import pytest
from matplotlib.image import imsave
from reports.stored import ON_THE_BOARD, all_runs, all_scores, rows_of, stored_study

from fpt.files import write_json, write_text
from fpt.study.reports.diagnostics import Curves, confusion_counts, mean_curves, time_tables
from fpt.study.reports.page import report_page
from fpt.study.reports.table import DASH
from fpt.study.reports.targets import default_files
from fpt.study.reports.typesetting.markdown import figure_markdown

# Run in a page of its own, since the report allows no script.
PROBE = """<iframe src="report.html" width="400"></iframe><script>
onload = async () => {
  const page = frames[0].document, root = page.documentElement;
  for (const part of page.querySelectorAll("details")) part.open = true;
  await page.fonts.load("1em Chinese", "语");
  document.body.textContent = [
    [...page.images].map(image => image.naturalWidth).join(),
    [...page.querySelectorAll("polyline")].map(line => line.getBBox().width).join(),
    [...page.fonts].map(font => font.status).join(),
    page.scripts.length,
    root.scrollWidth <= root.clientWidth,
    page.querySelector("#confusions summary").innerText,
  ].join(" | ");
};
</script>"""


def curve(*losses):
    return [{"train_loss": loss, "dev_loss": 2 * loss, "dev_accuracy": 0.5} for loss in losses]


def outcome(run):
    if run.method == "llm":
        return {"encoder": None, "predicted": [-1] * 10}
    return {"curve": curve(1.0, 0.5), "device": "Big <GPU>"}


def page_of(plan):
    for path in default_files(plan):
        if path.suffix == ".png":
            path.parent.mkdir(exist_ok=True)
            imsave(path, [[0, 1, 2]])
            path.with_suffix(".md").write_text(figure_markdown(path.stem, "Three_cells <i>."))
    return report_page(plan, all_scores(plan))


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("page")):
        return page_of(stored_study(outcome, corpora=["odd"], methods=["fpt", "llm"]))


def test_confusions_are_summed_with_a_column_for_no_answer():
    answers = [[0, 1, 2] * 3 + [2], [-1] + [1] * 9]
    plan = stored_study(lambda run: {"predicted": answers[run.draw]}, methods=["hp"], draws=2)
    runs = list(all_runs(plan).values())
    assert confusion_counts(runs[:1], 3).tolist() == [[3, 0, 1], [0, 3, 0], [0, 0, 3]]
    assert confusion_counts(runs, 3).tolist() == [[3, 3, 1, 1], [0, 6, 0, 0], [0, 3, 3, 0]]


def test_an_epoch_is_averaged_over_the_runs_that_reached_it():
    curves = [curve(4, 2, 1), curve(2, 1)]
    plan = stored_study(lambda run: {"curve": curves[run.draw]}, methods=["hp"], draws=2)
    assert mean_curves(list(all_runs(plan).values())) == Curves([3, 1.5, 1], [6, 3, 2])


def test_a_transfer_has_a_curve_without_dev():
    losses = {"curve": [{"train_loss": 2}, {"train_loss": 1}]}
    plan = stored_study(lambda run: losses, methods=["hp"])
    assert mean_curves(list(all_runs(plan).values())) == Curves([2, 1], [])
    assert page_of(plan).count("<polyline") == 1


def test_the_page_holds_everything_and_refers_to_no_other_file(page):
    assert re.findall(r'<figure id="(\w+)"', page) == [
        *(f"table_{n}{end}" for n in ("prompts", "ablation", "llm") for end in ("", "_balanced")),
        *("figure_features", "figure_similarity", "table_corpora"),
        *("time_by_method", "environments"),
    ]
    links = re.findall(r'(?:src|href)="(.*?)"', page)
    assert {link.startswith(("#", "data:image/png")) for link in links} == {True}
    assert (page.count('class="confusion"'), page.count("<svg")) == (2, 1)
    for words in ("no answer", "torch 2.0", "float32", "epochs: 30", "learning_rate: 0.0001"):
        assert words in page
    assert "Three_cells &lt;i&gt;." in page


def test_the_leaderboard_comes_first():
    entries = {"fpt": ON_THE_BOARD | {"kind": "feature_prompt"}, "quick": ON_THE_BOARD}
    page = page_of(stored_study(corpora=["cut"], methods=["hp", *entries], entries=entries))
    assert re.findall(r'<figure id="(\w+)"', page)[:7] == [
        *(f"table_leaderboard{e}" for e in ("", "_accuracy", "_tests", "_excerpts", "_ranges")),
        *("figure_learning_curves", "table_prompts"),
    ]


def test_an_audits_findings_and_each_rules_time_are_on_the_page():
    plan = stored_study(methods=["hp"], draws=3)
    finding = {"kind": "leak", "title": "45 of 573 test texts", "advice": "Remove them."}
    write_json(plan.results.findings("one"), {"format": 1, "findings": [finding]})
    for rule, job, seconds, megabytes in [
        ("make_runs", "one/hp", 600, 1500.4),
        ("make_runs", "one/of_an_earlier_grid", 9000, 9000),
        ("draw_shots", "one/k1-draw0", 150, "NA"),
        ("draw_shots", "one/k1-draw1", 50, "NA"),
    ]:
        write_text(plan.results.benchmark(rule, job), f"s\tmax_rss\n{seconds}\t{megabytes}\n")
    write_text(plan.results.benchmark("scores"), "s\tmax_r")  # as a kill leaves it
    by_rule, by_method = time_tables(plan, all_runs(plan))
    assert rows_of(by_rule) == [
        ["make_runs", "1", "10 min", "75%", "10 min", "1,500"],
        ["draw_shots", "2", "3 min", "25%", "2 min", DASH.text],
    ]
    assert rows_of(by_method) == [["HP", "3", "4.5 s", "100%", "1.5 s"]]
    page = page_of(plan)
    assert "45 of 573 test texts" in page and "1,500" in page.partition('id="time"')[2]


def test_names_stay_text(page):
    for name in ("<script>", "<b>语料", "<GPU>"):
        assert name not in page
        assert name.replace("<", "&lt;").replace(">", "&gt;") in page


def test_unscored_runs_are_counted():
    plan = stored_study(lambda run: {"status": "no" if run.draw else "ok"}, methods=["hp"], draws=3)
    page = page_of(plan)
    assert "of which 2 ended without scores" in page
    assert "1 of 3 runs (no)" in page


@pytest.mark.parametrize("corpora", [[], ["one"]])
def test_each_protocol_has_its_confusions(corpora):
    domains = {"corpora": ["two"], "pairs": [["one", "far"]], "methods": ["neural"]}
    page = page_of(stored_study(outcome, corpora=corpora, methods=["hp"], domains=domains))
    titles = re.findall("<summary>(.*)</summary>", page.partition('id="errors"')[0])
    assert titles == [
        *["Plain accuracy", "Ranges of levels", "Balanced accuracy", "One"] * len(corpora),
        *("Two, in-domain", "One to Far, in-domain", "One to Far, cross-domain"),
    ]
    assert re.findall(r'<figure id="table_(\w+)"', page) == [
        *["leaderboard", "leaderboard_accuracy", "leaderboard_ranges"] * len(corpora),
        *["prompts", "prompts_balanced"] * len(corpora),
        *("cross_domain", "training_size", "corpora"),
    ]


def test_the_page_does_not_grow_with_the_runs():
    # Both have enough draws for an interval.
    few, many = (
        page_of(stored_study(outcome, preset=preset, methods=["hp"], draws=draws))
        for preset, draws in (("open_full", 4), ("paper", 12))
    )
    assert few.count("<") == many.count("<")


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_in_a_browser_at_a_phones_width(page, tmp_path):
    Path("report.html").write_text(page, encoding="utf-8")
    Path("probe.html").write_text(PROBE, encoding="utf-8")
    flags = [
        *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
        *("--disable-background-networking", "--disable-component-update"),
        *("--allow-file-access-from-files", f"--user-data-dir={tmp_path / 'profile'}"),
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium refuses to start as root without it
    flags += ["--virtual-time-budget=5000", "--dump-dom"]
    command = ["chromium", *flags, (tmp_path / "probe.html").as_uri()]
    browser = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    seen = "<body>3,3 | 176,176 | loaded | 0 | true | R&amp;D_50% &lt;b&gt;语料&lt;/b&gt;</body>"
    assert seen in browser.stdout, browser.stderr
