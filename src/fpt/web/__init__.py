"""The local page of `fpt serve`, and its JSON API. It is a caller of `fpt.grading.api`."""

from fpt.errors import FptError
from fpt.messages import _


class Refusal(FptError):
    """A request that is not carried out. `extra` goes into the answer beside the message."""

    def __init__(self, message: str, status: int = 400, **extra: str) -> None:
        super().__init__(message)
        self.status, self.extra = status, extra


FAULT = _("Something went wrong in fpt itself. Reload the page, or restart `fpt serve`.")
GONE = _("It has been deleted, perhaps in another tab.")
STOPPED = _("The work stopped early, perhaps for lack of memory. Try fewer or smaller files.")
