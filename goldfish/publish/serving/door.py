"""The one check that every request passes before it is routed, whatever it asks for."""

import hmac
import secrets
from typing import Any
from urllib.parse import parse_qsl, urlencode

from tornado.httputil import HTTPServerRequest
from tornado.web import Application

from goldfish.i18n import _
from goldfish.publish.serving.notices import CourseHandler
from goldfish.publish.serving.options import Options

PASS_DAYS = 7
_THIS_MACHINE = ("127.0.0.1", "localhost", "[::1]")


class Door:
    """Trades the token for a pass: a signed cookie that tells one browser from another."""

    def __init__(self, options: Options) -> None:
        self.token = options.token
        # Cookies know nothing of ports, and two classes may share a machine.
        self.cookie = f"goldfish-{options.port}"

    def fits(self, offered: str) -> bool:
        return bool(self.token) and hmac.compare_digest(offered.encode(), self.token.encode())

    def pass_for(self, browser: str) -> str:
        return f"{browser}.{hmac.new(self.token.encode(), browser.encode(), 'sha256').hexdigest()}"

    def browser(self, request: HTTPServerRequest) -> str | None:
        """Who asks, or None for someone who may not come in."""
        if not self.token:
            # Refuse a page elsewhere that points its own name at this machine.
            return "reader" if request.host_name in _THIS_MACHINE else None
        if self.fits(request.headers.get("X-Goldfish-Token", "")):
            return "proxy"
        shown = request.cookies[self.cookie].value if self.cookie in request.cookies else ""
        browser = shown.partition(".")[0]
        genuine = hmac.compare_digest(shown.encode(), self.pass_for(browser).encode())
        return browser if genuine else None


class Guarded(Application):
    def find_handler(self, request: HTTPServerRequest, **options: Any) -> Any:
        door = self.settings["door"]
        if door.browser(request) is None or (door.token and "token" in request.query_arguments):
            return self.get_handler_delegate(request, Entrance)
        return super().find_handler(request, **options)


class Entrance(CourseHandler):
    def prepare(self) -> None:
        door, base_url = self.settings["door"], self.setup.base_url
        query = parse_qsl(self.request.query)
        offered = dict(query).get("token", "").strip()
        if self.request.method == "GET" and door.fits(offered):
            self.set_cookie(
                door.cookie,
                door.pass_for(door.browser(self.request) or secrets.token_hex(12)),
                path=base_url.rstrip("/") or "/",
                expires_days=PASS_DAYS,
                httponly=True,
                samesite="Lax",
                secure=self.request.protocol == "https",
            )
            # The token leaves the address bar. The page that was asked for stays.
            rest = urlencode([pair for pair in query if pair[0] != "token"])
            path = "/" + self.request.path.lstrip("/\\")
            self.redirect(f"{path}?{rest}" if rest else path)
        elif not door.token:
            self.notice(
                403,
                _("This course is not shared"),
                _("It opens only at 127.0.0.1. To share it, start it with --host."),
            )
        else:
            self.notice(
                403,
                _("That token does not fit") if offered else _("Join the class"),
                _("Open the link that your teacher gave you, or type the token from its end."),
                ask_for_token=True,
            )
