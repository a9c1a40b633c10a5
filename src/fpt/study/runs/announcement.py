"""What a run says first: a preset may have replaced the lists that the user has just edited."""

from collections.abc import Sequence

from fpt.study.settings.schema import Study


def announcement(study: Study, stored_only: Sequence[str] = ()) -> str:
    grid, domains = study.grid, study.domains
    lines = [f"Preset: {study.preset}"]
    if grid.corpora:
        lines += [
            f"Few-shot corpora: {', '.join(grid.corpora)}",
            f"Few-shot methods: {', '.join(grid.methods)}",
        ]
    if across := [*domains.corpora, *(" to ".join(pair) for pair in domains.pairs)]:
        lines += [
            f"Domain corpora: {', '.join(across)}",
            f"Domain methods: {', '.join(domains.methods) or 'none'}",
        ]
    if stored_only:
        lines.append(
            f"Not in {study.corpora_dir}, so taken from stored tables: {', '.join(stored_only)}"
        )
    return "\n".join(lines)
