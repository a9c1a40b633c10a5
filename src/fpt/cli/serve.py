"""`fpt serve`."""

from pathlib import Path
from typing import Annotated

import typer

from fpt.cli import options
from fpt.messages import _, say


def serve(
    models: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[MODEL...]",
            help="Folders that `fpt train` wrote, to offer beside the built-in scales.",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65_535, metavar="N", help="8377 if that is free. 0 takes any."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open nothing.")
    ] = False,
    messages: options.Messages = None,
) -> None:
    """Open a page on this computer, to edit texts, grade many, or make a scale."""
    import signal
    import threading
    import webbrowser
    from contextlib import suppress

    from fpt.cli.printing import note
    from fpt.web.server import listening

    with suppress(KeyboardInterrupt), listening(models or [], port) as server:

        def end(*__: object) -> None:
            server.end_jobs()
            raise KeyboardInterrupt

        # Being told to stop, or losing the terminal, ends it as tidily as Ctrl+C does.
        for name in {"SIGINT", "SIGTERM", "SIGHUP"} & set(signal.Signals.__members__):
            if signal.getsignal(signal.Signals[name]) != signal.SIG_IGN:  # As under nohup.
                signal.signal(signal.Signals[name], end)
        for problem in server.problems:
            note(problem)
        line = _("The page is at {address} until you press Ctrl+C.", address=server.address)
        print(say(line, options.reader_language()), flush=True)
        if not no_browser:
            # Opening a browser can block until it is closed.
            opening = [server.single_use_address]
            threading.Thread(target=webbrowser.open, args=opening, daemon=True).start()
        server.run()
