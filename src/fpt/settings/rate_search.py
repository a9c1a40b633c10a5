"""`grid.rate_factors`: one search of learning rates for every method that trains an encoder."""

from dataclasses import replace

from fpt.settings.kinds import kind_of
from fpt.settings.study import Study


def with_rate_search(study: Study) -> Study:
    """`fpt` at the factor 0.3 becomes the method `fpt_x0_3`."""
    methods, listed = dict(study.methods), []
    for name in study.grid.methods:
        entry = study.methods[name]
        if not (study.grid.rate_factors and kind_of(entry.kind).trains_encoder):
            listed.append(name)
            continue
        for factor in study.grid.rate_factors:
            listed.append(f"{name}_x{factor:f}".rstrip("0").rstrip(".").replace(".", "_"))
            methods[listed[-1]] = replace(
                entry,
                title=f"{study.method_title(name)}, rate × {factor:g}",
                shown_in=("table_leaderboard",),
                training=entry.training | {"rate_factor": factor},
                rate_factors={},
            )
    return replace(study, methods=methods, grid=replace(study.grid, methods=tuple(listed)))
