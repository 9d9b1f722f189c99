"""What a page may ask of its kernel: widget messages, and only from the browser that opened it."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.ioloop import IOLoop
from tornado.log import app_log
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError

from goldfish.publish.serving.notices import CourseHandler

PROTOCOL = "v1.kernel.websocket.jupyter.org"
FROM_THE_PAGE = {"comm_msg", "comm_close", "comm_info_request", "kernel_info_request"}
# Not printed text or tracebacks, which name the server's files.
TO_THE_PAGE = {
    *("comm_open", "comm_msg", "comm_close", "comm_info_reply", "kernel_info_reply", "status"),
    *("display_data", "update_display_data", "clear_output"),
}
MOST_PARTS = 64
# Time for a lab to finish with a learner's last click.
CLOSING_SECONDS = 0.5


def owns(handler: RequestHandler, page: str) -> bool:
    browser = handler.settings["door"].browser(handler.request)
    return bool(handler.settings["seats"].owns(browser, page))


def require_owner(handler: RequestHandler, page: str) -> None:
    """Another learner's kernel looks just like one that does not exist."""
    if not (owns(handler, page) and page in handler.settings["kernel_manager"]):
        raise HTTPError(404)


class KernelHandler(CourseHandler):
    def get(self, page: str) -> None:
        require_owner(self, page)
        self.finish(self.settings["kernel_manager"].kernel_model(page))


class ClosingHandler(CourseHandler):
    def post(self, page: str) -> None:
        if owns(self, page):
            close = self.settings["kernel_manager"].close
            IOLoop.current().call_later(CLOSING_SECONDS, close, page)
        self.set_status(204)


class WidgetsOnly(ZMQChannelsWebsocketConnection):
    def handle_incoming_message(self, incoming_msg: Any) -> None:
        if self.subprotocol == PROTOCOL and may_send(incoming_msg):
            super().handle_incoming_message(incoming_msg)

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        parts: Any = self.session.feed_identities(outgoing_msg)[1]
        _signature, header, _parent, _metadata, content, *_buffers = parts
        kind = json.loads(header)["msg_type"]
        if kind == "error":
            app_log.error("A lab failed:\n%s", "\n".join(json.loads(content)["traceback"]))
        elif kind in TO_THE_PAGE:
            try:
                super().handle_outgoing_message(stream, outgoing_msg)
            except WebSocketClosedError:
                return


def may_send(message: Any) -> bool:
    try:
        # Jupyter believes the count of parts that a message starts with, however large.
        if int.from_bytes(message[:8], "little") > MOST_PARTS:
            return False
        channel, (header, _parent, _metadata, content, *_rest) = deserialize_msg_from_ws_v1(message)
        kind = json.loads(header)["msg_type"]
        if channel == "shell" and kind == "comm_open":
            # This one only lists the widgets. Any other would let the page build its own.
            return bool(json.loads(content)["target_name"] == "jupyter.widget.control")
        return channel == "shell" and kind in FROM_THE_PAGE
    except (ValueError, TypeError, LookupError, RecursionError):
        return False


class ChannelsHandler(KernelWebsocketHandler):
    """The page's websocket. It is pinged, so that a laptop that has gone is noticed."""

    # Jupyter counts these in milliseconds and Tornado in seconds, so Jupyter's are put aside.
    ping_interval = ping_timeout = 30

    async def get(self, kernel_id: str) -> None:
        require_owner(self, kernel_id)
        self.page = self.settings["kernel_manager"].pages[kernel_id]
        await super().get(kernel_id)  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        self.page.sockets.add(self)
        self.set_nodelay(True)
        if self.page.closed:
            self.close()
        elif connecting := self.connection.connect():
            await connecting

    def on_close(self) -> None:
        self.page.sockets.discard(self)
        super().on_close()  # type: ignore[no-untyped-call]

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish()
