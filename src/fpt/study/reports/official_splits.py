"""What the hybrid paper's tables say of a corpus that has an official split."""

from collections.abc import Collection

from fpt.settings.study import Study


def official_splits(study: Study, pairs: Collection[tuple[str, str | None]]) -> str:
    """`pairs` are corpora, each with its target if it has one."""
    said = []
    for source, target in pairs:
        title = study.corpus_title(source)
        if study.has_one_fold(source):
            said.append(f"{title} has its official split in place of folds.")
        if target and study.corpora[source].partition:
            said.append(f"A transfer from {title} trains on its official training texts only.")
        if target and study.corpora[target].partition:
            title = study.corpus_title(target)
            said.append(f"A transfer to {title} is scored on its official test texts only.")
    return " ".join(dict.fromkeys(said))
