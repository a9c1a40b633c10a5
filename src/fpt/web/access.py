"""Who may ask: this computer's programs and fpt's own page, and for the user's things, the user."""

import re
from secrets import compare_digest, token_urlsafe

from flask import request

from fpt.messages import _
from fpt.web import Refusal
from fpt.web.home import Home, write_durably

# Another name that leads here is DNS rebinding. The port is free, for the sake of SSH tunnels.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_KEY = re.compile(rb"[\w-]{32,}")
NEEDS_KEY = _("This needs your key. Open the whole address that `fpt serve` printed.")


def check_origin() -> None:
    """Keep other sites' pages out. Any page in a browser can send requests to loopback."""
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        raise Refusal(
            _("fpt answers only at 127.0.0.1 and localhost. Use the address that it printed."), 403
        )
    own = f"http://{host.lower()}"
    # A program sends neither header. A link to the page may stand on any site.
    is_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    if request.headers.get("Origin", own) != own or not (is_own or is_link):
        raise Refusal(
            _("fpt does not answer other sites' pages. Open the address that it printed."), 403
        )


class Keys:
    """The key comes in a header. A cookie would also go to other accounts' ports on this host."""

    def __init__(self, home: Home) -> None:
        path = home.folder / "key"
        # It outlasts the server, so that an open page does too.
        with home.lock:
            if not path.exists() or not _KEY.fullmatch(path.read_bytes().strip()):
                write_durably(path, f"{token_urlsafe(32)}\n")
                path.chmod(0o600)
            self.lasting = path.read_text("ascii").strip()
        # Other accounts can read a browser's command line, so it gets a key that works once.
        self.single_use: str | None = token_urlsafe(32)

    def is_owner(self) -> bool:
        """A request without a key is a guest's. A wrong key is refused."""
        if "Authorization" not in request.headers:
            return False
        if not _carries(self.lasting):
            raise Refusal(NEEDS_KEY, 401)
        return True

    def require(self) -> None:
        if not self.is_owner():
            raise Refusal(NEEDS_KEY, 401)

    def exchange(self) -> str:
        """The lasting key, for either."""
        if self.single_use and _carries(self.single_use):
            self.single_use = None
        else:
            self.require()
        return self.lasting


def _carries(key: str) -> bool:
    sent = request.headers.get("Authorization", "")
    return compare_digest(sent.encode(), f"Bearer {key}".encode())
