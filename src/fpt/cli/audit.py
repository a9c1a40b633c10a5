"""`fpt audit`."""

from functools import partial
from typing import Annotated

import typer

from fpt.cli import options


def audit(
    sources: options.Inputs,
    levels: options.Levels = None,
    no_levels: Annotated[
        bool,
        typer.Option(
            "--no-levels", help="Do not take the subfolders or the level column for levels."
        ),
    ] = False,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Find what would make a score on these texts misleading. They need no levels."""
    import fpt.corpora.audit
    from fpt.cli.printing import finish, note_skipped
    from fpt.errors import FptError
    from fpt.formats.levels import NoLevelsError, order_levels
    from fpt.grading import api
    from fpt.grading.texts import numeric_hint

    read = partial(
        api.read,
        sources,
        language=language,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    try:
        texts = read(labelled=not no_levels)
    except NoLevelsError:
        if levels is not None or level_column is not None:
            raise
        texts = read()
    note_skipped(texts.skipped)
    hint = None if levels else numeric_hint(texts)
    if hint or texts.levels.empty:
        print(f"{len(texts):,} texts, checked without levels.\n")
        findings = fpt.corpora.audit.audit_unlabelled(texts.prose)
    else:
        try:
            order = order_levels(texts.levels, options.listed_levels(levels))
        except FptError as error:
            raise FptError(f"{error} If they are not levels, use --no-levels.") from None
        print(f"{len(texts):,} texts. Levels, in order: {' < '.join(order)}\n")
        findings = fpt.corpora.audit.audit(texts.prose, texts.levels, order)
    print(fpt.corpora.audit.render(findings), end="")
    finish(texts, [*texts.warnings, *filter(None, [hint])])
