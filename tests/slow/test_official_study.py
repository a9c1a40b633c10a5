"""A whole study of a corpus with its own split, in which one test text is a training text too."""

import pandas as pd
from workflow_project import QUICK, clone

from fpt.corpora.sources import SAMPLE

ROLES = ["train"] * 6 + ["dev"] * 2 + ["test"] * 4


def test_the_split_is_kept_its_leak_is_noted_and_k_all_trains_on_all_of_it(tmp_path):
    study = clone(tmp_path)
    texts = pd.DataFrame(
        {"id": f"{level}{number}", "text": path.read_text(), "level": level, "split": role}
        for level in ("easy", "hard")
        for number, (role, path) in enumerate(
            zip(ROLES, sorted((SAMPLE / "en" / level).iterdir()), strict=False)
        )
    )
    texts.loc[11, "text"] = texts["text"][0]
    texts.to_csv(tmp_path / "corpora/texts.csv", index=False)
    features = texts[["id"]].assign(letters=texts["text"].str.len())
    features.to_csv(tmp_path / "corpora/features.csv", index=False)
    mine = {"path": "texts.csv", "layout": "table", "id_column": "id"}
    study.configure(
        corpora={"few": QUICK["corpora"]["few"] | mine | {"partition": {"column": "split"}}},
        methods=QUICK["methods"],
        grid=QUICK["grid"] | {"methods": ["forest"], "k": [2, "all"], "seeds": 1},
        domains={"corpora": ["few"], "methods": ["length_logistic"]},
    )
    leak = "1 of 8 test texts"
    study.run("snakemake", "table_prompts")
    assert leak in (study.results / "tables/table_prompts.md").read_text()
    assert leak in (study.results / "audits/few.md").read_text()

    study.run("snakemake")
    for name in ("report.html", "tables/table_cross_domain.md"):
        assert leak in (study.results / name).read_text()
    official = dict(zip(texts["id"], texts["split"], strict=True))
    for run in ("forest/kall-draw0", "length_logistic/fold0"):
        (path,) = study.results.glob(f"runs/few/{run}-*/probabilities.parquet")
        used = pd.read_parquet(path)
        assert dict(zip(used["id"], used["role"], strict=True)) == official
    # Its committed files may have been deleted, so it is never up to date.
    study.run("snakemake", "publish")
    assert study.planned("publish") == {"publish": 1}
