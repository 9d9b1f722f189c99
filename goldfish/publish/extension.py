"""Serves the labs' scripts and styles. It is also the server extension that does so in Lab."""

import mimetypes
from typing import Any

from tornado.web import HTTPError, RequestHandler

from goldfish.course.web import read_asset

ASSETS_PATH = "goldfish/assets/"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


class AssetHandler(RequestHandler):
    def get(self, name: str) -> None:
        content = read_asset(name)
        if content is None:
            raise HTTPError(404)
        # The Windows registry may say that a script is plain text, which no browser imports.
        known = _TYPES.get(name[name.rfind(".") :])
        self.set_header("Content-Type", known or mimetypes.guess_type(name)[0] or "text/plain")
        self.set_header("Cache-Control", "no-cache")
        self.write(content)


def asset_route(base_url: str) -> tuple[str, type[RequestHandler]]:
    return f"{base_url}{ASSETS_PATH}([^/]+)", AssetHandler


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_handlers(".*$", [asset_route(server.base_url)])
    page_config = server.web_app.settings.setdefault("page_config_data", {})
    page_config["goldfishAssets"] = server.base_url + ASSETS_PATH
