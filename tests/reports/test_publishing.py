import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import yaml
from reports.stored import ROOT, all_scores, planned, settings, stored_study

from fpt.errors import FptError
from fpt.files import write_text
from fpt.fingerprint import ReachedCode
from fpt.study.publishing.publish import current_commit, publish
from fpt.study.reports.targets import check_publishable, default_files

LEDGER = Path("results/published/scores.csv")


@pytest.fixture(autouse=True)
def outside_git(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


def published(right=5, encoder="tiny", record=(), **grid):
    if Path("results/open").exists():
        shutil.rmtree("results/open")
    grid.setdefault("methods", ["hp"])
    plan = stored_study(lambda run: {"right": right, "encoder": encoder, **dict(record)}, **grid)
    for path in default_files(plan):
        write_text(path, f"{path.name} {right}")
    return publish(plan, all_scores(plan))


def test_files_are_copied_and_rows_stamped():
    published()
    assert (
        Path("results/published/open/tables/table_prompts.md").read_text() == "table_prompts.md 5"
    )
    header, row = LEDGER.read_text().splitlines()
    assert header.endswith("qwk_jackknife,code,settings,preset,commit,format")
    assert row.startswith("few_shot,one,k1-draw0,1,0,,,100,0,hp,tiny,6,7,ok,0.5,")
    assert re.search(r",1.5,cpu,.*,0123abcd,{7}([-0-9 ]+,){3}(\w{12},){2}open,unknown,3$", row)


def test_rows_are_replaced_in_place_and_others_kept():
    assert len(published(1)) == 1
    published(2, corpora=["two"])
    published(3, encoder="big")
    published(4, preset="paper")
    published(9, k=[1, 2])
    rows = pd.read_csv(LEDGER)[["preset", "corpus", "k", "encoder", "accuracy"]]
    assert rows.to_numpy().tolist() == [
        ["open", "one", 1, "tiny", 0.9],
        ["open", "two", 1, "tiny", 0.2],
        ["open", "one", 1, "big", 0.3],
        ["paper", "one", 1, "tiny", 0.4],
        ["open", "one", 2, "tiny", 0.9],
    ]


def published_table():
    lines = Path("results/published/open/tables/table_prompts.md").read_text().splitlines()
    rows = [
        re.sub(r"\*|</?ins>", "", line).split("|")[1:-1] for line in lines if line.startswith("|")
    ]
    return [[cell.strip() for cell in row] for row in [rows[0], *rows[2:]]]


def test_only_the_named_tables_are_copied_or_redrawn():
    for method in ("hp", "fpt"):
        published(methods=[method], names=["table_prompts_balanced"])
    files = {path.name for path in Path("results/published/open").rglob("*.*")}
    assert files == {"table_prompts_balanced.md", "table_prompts_balanced.tex"}
    with pytest.raises(FptError, match="table_promts"):
        check_publishable(planned(methods=["hp"], names=["table_promts"]).study)


@pytest.mark.parametrize(("version", "mark"), [(2, "‡"), (3, "")])
def test_an_early_row_that_does_not_say_whether_it_learnt_is_marked(version, mark):
    published(1, methods=["hp"])
    LEDGER.write_text(LEDGER.read_text().replace(",3\n", f",{version}\n"))
    published(2, methods=["sp"])
    assert [row[2] for row in published_table()[1:]] == [f"10.00{mark}", "20.00"]


def test_a_search_of_rates_can_be_published_a_method_at_a_time():
    published(1, methods=["hp"], rate_factors=[3])
    published(2, methods=["sp"], rate_factors=[3])
    table = Path("results/published/open/tables/table_leaderboard.md").read_text()
    assert "| HP, rate × 3" in table and "| SP, rate × 3" in table


def test_parts_published_without_each_others_runs_stand_in_one_table():
    published(1)
    published(2, corpora=["two"], k=[4])
    assert "some published earlier" in published(3, corpora=["two"], methods=["hbp"])[1]
    assert published_table() == [
        ["k", "Method", "One", "Two"],
        ["1", "HP", "10.00", "–"],
        ["", "HBP", "–", "30.00"],
        ["4", "HP", "–", "20.00"],
        ["", "HBP", "–", "–"],
    ]
    assert Path("results/published/open/figures/figure_features.png").read_bytes()[1:4] == b"PNG"


@pytest.mark.parametrize("name", ["tables/table_corpora.md", "figures/figure_similarity.md"])
def test_a_part_with_fewer_corpora_spares_what_scores_cannot_redraw(name):
    path = Path("results/published/open", name)
    published(1, corpora=["one", "two"], methods=["fpt"])
    lines = published(2, corpora=["two"], methods=["fpt"])
    assert path.read_text().endswith("md 1")
    assert any(path.stem in line and "left as published" in line for line in lines)
    published(3, corpora=["two", "one"], methods=["fpt"])
    assert path.read_text().endswith("md 3")


@pytest.mark.parametrize(
    "change", [{"draws": 2}, {"entries": {"hp": {"training": {"positions": 64}}}}]
)
def test_a_part_with_fewer_draws_or_other_settings_is_left_out(change):
    published(1)
    assert "leave out one (grid.corpora)" in published(2, corpora=["two"], **change)[1]
    assert Path("results/published/open/tables/table_prompts.md").read_text().endswith("md 2")


@pytest.mark.parametrize(
    ("record", "is_shown"),
    [
        ({"features": {"fpt": "aaaa"}}, True),
        ({"features": {"difficulty": "bbbb"}}, True),
        ({"features": {"fpt": "bbbb"}}, False),
        ({"texts": "77777777"}, False),
    ],
)
def test_no_table_mixes_rows_of_other_texts_or_features(record, is_shown):
    published(1, methods=["sp"])
    published(2, methods=["hp", "sp"], record={"features": {"fpt": "aaaa"}})
    # It takes the place of the first row, so the rows' order alone does not say which is newest.
    lines = published(3, methods=["sp"], record=record)
    assert any("1 earlier rows were made from other" in line for line in lines) != is_shown
    published(4, corpora=["two"])
    cells = {row[1]: row[2] for row in published_table()[1:]}
    assert cells == {"HP": "20.00" if is_shown else "–", "SP": "30.00"}
    assert len(pd.read_csv(LEDGER)) == 3


def at_commit(monkeypatch, commit, code):
    monkeypatch.setattr("fpt.study.publishing.publish.current_commit", lambda: commit)
    monkeypatch.setattr(
        "fpt.study.runs.plan.reached_code", lambda *_, **__: ReachedCode(code, frozenset())
    )


@pytest.mark.parametrize(("code", "earlier_cell"), [("old", "10.00"), ("new", None)])
def test_no_method_is_averaged_over_a_change_of_its_code(monkeypatch, code, earlier_cell):
    at_commit(monkeypatch, "aaa", "old")
    published(1, k=[1, 2], draws=2)
    at_commit(monkeypatch, "bbb", code)
    published(9, k=[2], draws=1)
    # The cell at k = 2 now has a draw from each commit.
    published(5, corpora=["two"], k=[1, 2], draws=2)
    table = Path("results/published/open/tables/table_prompts.md").read_text()
    assert ("One" in table) == bool(earlier_cell)
    if earlier_cell:
        assert [row[2][:5] for row in published_table()[1:]] == [earlier_cell, "50.00"]


def test_a_caption_names_the_commit_of_older_rows(monkeypatch):
    at_commit(monkeypatch, "aaa", "old")
    published(1, methods=["hbp"])
    at_commit(monkeypatch, "bbb", "new")
    published(2, methods=["fpt"])
    for name in ("tables/table_prompts.tex", "figures/figure_features.md"):
        caption = Path("results/published/open", name).read_text()
        assert re.search(r"commit aaa[^.]*HBP on One", caption) and "bbb" not in caption
    published(3, methods=["hbp"])
    assert "commit" not in Path("results/published/open/tables/table_prompts.md").read_text()


def test_rows_from_before_a_column_was_added_are_kept_or_replaced():
    header = "protocol,corpus,split,k,draw,seed,method,encoder,accuracy,preset,commit,format\n"
    old = [f"few_shot,one,k{k}-draw0,{k},0,0,hp,tiny,0.1,open,abc,1\n" for k in (4, 1)]
    write_text(LEDGER, "".join([header, *old]))
    published(domains={"corpora": ["two"], "methods": ["neural"]})
    rows = pd.read_csv(LEDGER, dtype=str, keep_default_na=False)
    assert rows[["protocol", "k", "fold", "accuracy"]].to_numpy().tolist() == [
        ["few_shot", "4", "", "0.1"],
        ["few_shot", "1", "", "0.5"],
        ["in_domain", "", "0", "0.5"],
        ["in_domain", "", "1", "0.5"],
    ]
    assert rows.columns[-1] == "format"


def test_the_hint_knows_both_protocols():
    domains = {"corpora": ["one"], "pairs": [["one", "far"]], "methods": ["linguistic_svm"]}
    assert len(published(domains=domains)) == 1
    assert "leave out one (domains.corpora), one to far (domains.pairs)." in published()[1]
    assert "some published earlier" in published(corpora=[], domains=domains)[1]


def test_a_missing_hybrid_table_is_drawn_from_earlier_scores_and_names_their_commit(monkeypatch):
    methods = {"methods": ["neural", "hybrid_soft"], "sizes": [100]}
    table = Path("results/published/open/tables/table_cross_domain.md")
    monkeypatch.setattr("fpt.study.publishing.publish.current_commit", lambda: "001234567890")
    published(3, domains=methods | {"pairs": [["one", "far"]]})
    monkeypatch.setattr("fpt.study.publishing.publish.current_commit", lambda: "later")
    published(7, domains=methods)
    assert table.read_text() == "table_cross_domain.md 3"

    table.with_suffix(".tex").unlink()
    assert "table_cross_domain: drawn from earlier scores" in published(7, domains=methods)[1]
    text = table.read_text()
    assert "untuned. The runs were made at commit 001234567890." in text
    assert re.search(r"Neural +\| tiny +\| \**0.300\** +\| \**0.300", text)
    assert "McNemar" not in text and "and its folds." in text


@pytest.mark.parametrize(
    ("domains", "entries", "is_drawn"),
    [
        ({"folds": 3}, None, True),
        ({"folds": 2}, None, False),
        ({"folds": 4}, None, False),
        ({"folds": 3, "seeds": 2}, None, False),
        ({"folds": 3}, {"neural": {"training": {"epochs": 9}}}, False),
    ],
)
def test_no_hybrid_table_is_drawn_from_too_few_runs_or_other_settings(domains, entries, is_drawn):
    published(domains={"corpora": ["one"], "methods": ["neural"], "folds": 3})
    table = Path("results/published/open/tables/table_cross_domain.tex")
    table.unlink()
    published(domains={"methods": ["neural"]} | domains, entries=entries)
    assert table.exists() == is_drawn


@pytest.mark.parametrize("domains", [{"corpora": ["facts_en"]}, {"pairs": [["one", "facts_en"]]}])
def test_the_sample_is_refused_under_domains_too(domains):
    with pytest.raises(FptError, match=r"bundled sample \(facts_en\)"):
        check_publishable(planned(domains=domains | {"methods": ["neural"]}).study)


def test_repeating_changes_nothing_even_without_an_encoder():
    published(encoder=None)
    before = LEDGER.read_bytes()
    published(encoder=None)
    assert LEDGER.read_bytes() == before


@pytest.mark.parametrize(
    ("ending", "message"), [(",4\n", "newer fpt"), (",3\n=======\n", "line 3, is not a row")]
)
def test_a_newer_or_damaged_file_stops_everything(ending, message):
    published(5)
    text = LEDGER.read_text().removesuffix(",3\n") + ending
    LEDGER.write_text(text)
    with pytest.raises(FptError, match=message):
        published(9)
    assert LEDGER.read_text() == text
    assert Path("results/published/open/tables/table_prompts.md").read_text().endswith("5")


def test_only_tracked_changes_outside_results_are_dirty():
    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        return subprocess.check_output(["git", *identity, *arguments], text=True)

    for name in ("code.py", "results/table.md"):
        write_text(Path(name), "old")
    git("init", "-q")
    git("add", ".")
    git("commit", "-q", "--no-gpg-sign", "-m", "Start")
    head = git("rev-parse", "HEAD")[:12]
    for name in ("untracked.py", "results/table.md"):
        write_text(Path(name), "new")
    assert current_commit() == head
    write_text(Path("code.py"), "new")
    assert current_commit() == f"{head}-dirty"


def dry_run(**grid):
    shutil.copy(ROOT / "params.yaml", ".")
    config = settings(methods=["hp"], **grid)
    # The sample's texts, but as a corpus of the user's.
    sample = {"path": str(ROOT / "src/fpt/corpora/sample/en"), "levels": ["easy", "medium", "hard"]}
    config["corpora"] = {"one": config["corpora"]["one"] | sample}
    Path("config.yaml").write_text(yaml.safe_dump(config))
    command = [sys.executable, "-m", "snakemake", "-n", "publish", "-s", ROOT / "Snakefile"]
    command += ["--configfile", "config.yaml"]
    cache = {"FPT_CACHE": str(Path("cache").resolve())}
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | cache)


def test_the_sample_is_refused_before_any_job():
    result = dry_run(corpora=["one", "sample_en"])
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("fpt: publish refuses the bundled sample")
    assert "make_runs" not in result.stdout


def test_committed_files_do_not_stand_in_for_the_work():
    published()
    shutil.rmtree("results/open")
    write_text(Path("results/open/logs/reports/publish.log"), "An earlier log.")
    result = dry_run()
    for rule in ("make_runs", "table_prompts", "table_corpora", "publish"):
        assert f"rule {rule}:" in result.stdout, result.stderr
