"""`fpt audit`."""

from fpt.cli import options


def audit(
    source: options.LabelledTexts,
    levels: options.Levels = None,
    language: options.Language = None,
    text_column: options.TextColumn = None,
    level_column: options.LevelColumn = None,
    encoding: options.Encoding = None,
    keep_all: options.KeepAll = False,
) -> None:
    """Find what would make a score on these texts misleading."""
    import fpt.audit
    from fpt.cli.printing import finish, note_skipped
    from fpt.grading import api
    from fpt.texts.levels import order_levels

    texts = api.read(
        source,
        language=language,
        labelled=True,
        text_column=text_column,
        level_column=level_column,
        encoding=encoding,
        keep_all=keep_all,
    )
    note_skipped(texts.skipped)
    order = order_levels(texts.levels, options.listed_levels(levels))
    print(f"{len(texts):,} texts. Levels, in order: {' < '.join(order)}\n")
    print(fpt.audit.render(fpt.audit.audit(texts.prose, texts.levels, order)), end="")
    finish(texts, texts.warnings)
