"""`fpt scales`."""

from typing import Annotated

import typer


def scales(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="A scale whose card to print.")
    ] = None,
) -> None:
    """List the built-in scales, or say what one was fitted on and how well it did."""
    from fpt.languages.detection import LANGUAGE_NAMES
    from fpt.methods.ordinal.scales import DEFAULT_SCALES, SCALES, load_scale

    if name is not None:
        print(load_scale(name).about)
        return
    for scale in map(load_scale, SCALES):
        default = " (the default)" * (scale.name in DEFAULT_SCALES.values())
        span = f"{scale.levels[0]} to {scale.levels[-1]}"
        print(
            f"{scale.name:<10}{scale.title}, {span}, for {LANGUAGE_NAMES[scale.language]}{default}"
        )
    print("\nNone is an official rating. `fpt scales NAME` prints a scale's card.")
