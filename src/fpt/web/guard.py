"""Keeping other sites' pages out. Any page in the user's browser can send requests to loopback."""

import re

from flask import Response, request

from fpt.web.refusals import Refusal

# Another name that leads here is DNS rebinding. The port is free, for the sake of SSH tunnels.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    # The pictures place their parts with style attributes.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def check_request() -> None:
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        raise Refusal("other_host", 403)
    own = f"http://{host.lower()}"
    # A program sends neither header. A link to the page may stand on any site.
    is_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    if request.headers.get("Origin", own) != own or not (is_own or is_link):
        raise Refusal("other_site", 403)


def with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
