"""Voila, with the course's own pages in place of its file tree and its template."""

import logging
import os
import secrets
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, RedirectHandler, authenticated
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from goldfish.course.chapters import languages
from goldfish.publish.extension import ASSETS_PATH, asset_route
from goldfish.publish.launch import LOOPBACK
from goldfish.publish.pages import Site
from goldfish.publish.staging import stage

TEMPLATE = Path(__file__).parent / "templates" / "voila"
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
ORPHAN_SECONDS = 600
PING_MS = 30_000


class HomeHandler(JupyterHandler):
    def initialize(self, page: str) -> None:
        self.page = page

    @authenticated
    def get(self) -> None:
        self.write(self.page)


class ChapterHandler(TornadoVoilaHandler):
    async def get(self, path: str) -> None:
        if not (Path(self.contents_manager.root_dir) / f"{path}.ipynb").is_file():
            raise HTTPError(404)
        # Reading the token sets the cookie without which a closing tab cannot end its kernel.
        self.xsrf_token  # noqa: B018
        await super().get(f"{path}.ipynb")


class CourseServer(Voila):
    language = "en"

    def site(self, language: str) -> Site:
        home = f"{self.base_url}{language}/"
        return Site(language, home, self.base_url + ASSETS_PATH, lambda c: home + c.slug)

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(TEMPLATE))

    def init_handlers(self) -> list[Any]:
        stock = super().init_handlers()
        rendering = next(route[2] for route in stock if route[1] is TornadoVoilaHandler)
        replaced = (TornadoVoilaHandler, TornadoVoilaTreeHandler, VoilaContentsHandler)
        homes = [
            (f"{site.home}?", HomeHandler, {"page": site.home_page()})
            for site in map(self.site, languages())
        ]
        return [
            (
                self.base_url,
                RedirectHandler,
                {"url": self.site(self.language).home, "permanent": False},
            ),
            *homes,
            (rf"{self.base_url}(\w\w/\d\d-[\w-]+)", ChapterHandler, rendering),
            asset_route(self.base_url),
            *(route for route in stock if route[1] not in replaced),
        ]


def serve(
    host: str | None, port: int, language: str, browser: bool, announce: Callable[[str], None]
) -> None:
    """Serve until interrupted. On a `host` of the user's choosing, a token guards the door."""
    token = secrets.token_urlsafe(16) if host else ""
    with tempfile.TemporaryDirectory(prefix="goldfish-") as temporary:
        root = Path(temporary, "pages")
        root.mkdir()
        if host:
            os.environ["GOLDFISH_SCRATCH"] = temporary
        server = CourseServer(config=_config(root, host, port, token))
        server.language = language
        server.initialize([])
        for edition in languages():
            stage(server.site(edition), root)
        address = f"http://{_address_of(host)}:{port}/" + (f"?token={token}" if token else "")

        def ready() -> None:
            announce(address)
            if browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        IOLoop.current().add_callback(ready)
        server.start()


def _address_of(host: str | None) -> str:
    if host in (None, "0.0.0.0", "::"):
        return LOOPBACK
    return f"[{host}]" if ":" in str(host) else str(host)


def _config(root: Path, host: str | None, port: int, token: str) -> Config:
    def with_assets(page_config: dict[str, Any], base_url: str, **_rest: Any) -> dict[str, Any]:
        return page_config | {"goldfishAssets": base_url + ASSETS_PATH}

    config = Config()
    config.Voila.update(
        root_dir=str(root),
        ip=host or LOOPBACK,
        port=port,
        port_retries=0,
        token=token,
        open_browser=False,
        log_level=logging.ERROR,
        # On loopback, refuse a page elsewhere that points its own name at this machine.
        tornado_settings={
            "allow_remote_access": bool(host),
            "ws_ping_timeout": PING_MS,
            "ws_ping_interval": PING_MS,
        },
    )
    config.VoilaConfiguration.update(
        extension_allowlist=EXTENSIONS,
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        page_config_hook=with_assets,
    )
    config.KernelManager.transport_encryption = "auto"
    # A busy machine can take longer than the default to pass on a cell's widgets.
    config.VoilaExecutor.iopub_timeout = 60
    config.MappingKernelManager.update(cull_idle_timeout=ORPHAN_SECONDS, cull_interval=60)
    # The default limits drop the updates of a slider that is dragged quickly.
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config
