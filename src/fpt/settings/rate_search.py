"""`grid.rate_factors`: one search of learning rates for every method that trains an encoder."""

from dataclasses import replace

from fpt.settings.kinds import kind_of
from fpt.settings.study import MethodEntry, Study


def with_rate_search(study: Study) -> Study:
    """`fpt` at the factor 0.3 becomes the method `fpt_x0_3`."""
    if not study.grid.rate_factors:
        return study
    # Methods outside the grid get theirs too, so that parts published earlier are recognised.
    variants = {name: _variants(study, name) for name in study.methods}
    methods = dict(study.methods)
    for name, found in variants.items():
        is_listed = name in study.grid.methods
        methods |= {key: entry for key, entry in found.items() if is_listed or key not in methods}
    listed = tuple(each for name in study.grid.methods for each in variants[name] or [name])
    return replace(study, methods=methods, grid=replace(study.grid, methods=listed))


def _variants(study: Study, name: str) -> dict[str, MethodEntry]:
    entry = study.methods[name]
    if not kind_of(entry.kind).trains_encoder:
        return {}
    return {
        f"{name}_x{factor:f}".rstrip("0").rstrip(".").replace(".", "_"): replace(
            entry,
            title=f"{study.method_title(name)}, rate × {factor:g}",
            shown_in=("table_leaderboard",),
            training=entry.training | {"rate_factor": factor},
            rate_factors={},
        )
        for factor in study.grid.rate_factors
    }
