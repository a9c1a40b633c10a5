"""From a corpus's raw files to the tables that training reads. A job imports only its own needs."""

from pathlib import Path

from fpt.files import write_json, write_text
from fpt.formats.parquet import read_parquet, write_parquet
from fpt.study.settings.schema import Study


def read(study: Study, name: str, output: Path, record: Path) -> None:
    from fpt.corpora.reading import read_corpus
    from fpt.study.runs.preflight import source_record

    corpus = read_corpus(study.corpora[name], study.corpora_dir)
    write_parquet(corpus, output)
    write_json(record, source_record(study, name))
    print(corpus.groupby("level").agg(texts=("id", "size"), groups=("group", "nunique")))


def cut_excerpts(study: Study, source: Path, length: int, output: Path) -> None:
    from fpt.corpora.formatting import excerpts

    table = excerpts(read_parquet(source), length)
    write_parquet(table, output)
    print(table["level"].value_counts(sort=False).to_dict())


def audit(study: Study, source: Path, page: Path, data: Path) -> None:
    from fpt.corpora.audit import audit_corpus, render
    from fpt.study.runs.audits import write_findings

    findings = audit_corpus(read_parquet(source))
    write_text(page, f"# Audit of `{source.stem}`\n\n{render(findings, markdown=True)}")
    write_findings(findings, data)
    print(f"{len(findings)} findings")


def extract_features(
    study: Study, name: str, feature_set: str, source: Path, threads: int, output: Path
) -> None:
    from fpt.corpora.own_tables import read_features
    from fpt.downloads.integrity import check_downloads
    from fpt.languages.extraction import feature_table, without_learnt

    corpus, entry = read_parquet(source), study.corpora[name]
    if feature_set == "file" and entry.features:
        features = read_features(study.corpora_dir / entry.features.file, corpus)
    else:
        check_downloads()
        texts = corpus.set_index("id")["text"]
        features = feature_table(texts, entry.language, feature_set, threads)
        features = without_learnt(features, entry.language, feature_set, name)
    write_parquet(features.reset_index(), output)
    print(f"{features.shape[1]} features of {len(features)} texts")


def match_predictions(study: Study, method: str, source: Path, output: Path) -> None:
    from fpt.corpora.stored_answers import matched, read_answers
    from fpt.downloads.corpora import fetch_files
    from fpt.study.runs import stored

    first, *__ = alternatives = stored.settings_of(study, method, source.stem)
    fetch_files(first.urls, (study.corpora_dir / first.path).parent)
    columns = list(dict.fromkeys(name for each in alternatives for name in each.columns))
    answers = read_answers(stored.checked_files(study, first), first.text_column, columns)
    corpus = read_parquet(source)
    is_cut = source.stem not in study.corpora  # Nobody has answered an excerpt.
    table = matched(answers[:0] if is_cut else answers, corpus)
    write_parquet(table.reset_index(), output)
    print(f"{len(table.dropna())} of {len(table)} texts have one of {len(answers)} answers")


def find_shared_texts(study: Study, source: Path, target: Path, output: Path) -> None:
    from fpt.corpora.splits.domains import check_formatting, shared_texts

    tables = {path.stem: read_parquet(path) for path in (source, target)}
    check_formatting(tables)
    shared = shared_texts(*tables.values())
    write_parquet(shared, output)
    print(f"{len(shared)} texts stand in both, and leave the source")


def split(study: Study, name: str, *outputs: Path) -> None:
    from fpt.corpora.splits.few_shot import few_shot_partition
    from fpt.study.runs.layout import PARTITION, Results
    from fpt.study.runs.names import Run
    from fpt.study.runs.splits import split_of

    for output in outputs:
        if output.stem == PARTITION:
            corpus = read_parquet(Results.of(study.preset).corpus(name))
            table = few_shot_partition(name, corpus, study.partition)
        else:
            table = split_of(study, Run.named(f"{name}/any/{output.stem}-seed0"))
        write_parquet(table, output)
        print(output.stem, table["role"].value_counts().to_dict())
