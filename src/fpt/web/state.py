"""What a running server holds."""

from dataclasses import dataclass, field
from secrets import token_hex

from flask import current_app

from fpt.web.jobs import Jobs
from fpt.web.scales import Scales
from fpt.web.uploads import Uploads


@dataclass(frozen=True)
class State:
    scales: Scales
    uploads: Uploads
    jobs: Jobs
    # By this, a page can tell that the files and jobs that it remembers were another server's.
    run: str = field(default_factory=lambda: token_hex(8))


def state() -> State:
    return current_app.extensions["fpt"]
