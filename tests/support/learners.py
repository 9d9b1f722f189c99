"""A learner's browser without the browser: it keeps cookies, opens chapters and moves controls.

It speaks what Voila's front end speaks, so it works on stock Voila too.
"""

import gzip
import http.client
import json
import re
import uuid
from collections import namedtuple
from contextlib import ExitStack, closing
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import connect

PATIENCE = 120
Reply = namedtuple("Reply", "status headers text")
Message = namedtuple("Message", "kind parent content")


class Learner:
    def __init__(self, address, base_url="/", patience=PATIENCE):
        self.host, self.base_url, self.patience = urlsplit(address).netloc, base_url, patience
        self.cookies = SimpleCookie()

    def request(self, path, method="GET", headers=None):
        """Ask for a path, relative to the base URL unless it starts with a slash."""
        with closing(self._connection()) as connection:
            reply, body = self._exchange(connection, method, path, headers or {})
        if reply.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)
        return Reply(reply.status, reply.headers, body.decode(errors="replace"))

    def download(self, paths):
        """Fetch a page's scripts as a browser with an empty cache does. Gives the bytes sent."""
        with closing(self._connection()) as connection:
            return sum(len(self._exchange(connection, "GET", path, {})[1]) for path in paths)

    def join(self, token):
        assert self.request(f"?token={token}").status == 302
        return self

    def open(self, path):
        reply = self.request(path)
        assert reply.status == 200, f"{reply.status} for {path}"
        return Tab(self, reply.text)

    def cookie_header(self):
        pairs = "; ".join(f"{name}={kept.coded_value}" for name, kept in self.cookies.items())
        return {"Cookie": pairs} if pairs else {}

    def _connection(self):
        return http.client.HTTPConnection(self.host, timeout=self.patience)

    def _exchange(self, connection, method, path, headers):
        path = path if path.startswith("/") else self.base_url + path
        headers = {"Accept-Encoding": "gzip"} | self.cookie_header() | headers
        connection.request(method, path, headers=headers)
        reply = connection.getresponse()
        for cookie in reply.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return reply, reply.read()


class Tab:
    def __init__(self, learner, html):
        self.learner, self.html = learner, html
        self.kernel = re.search(r'"kernelId":\s*"([\w-]+)"', html)[1]
        self.outputs = re.findall(r'"model_id":\s*"(\w+)"', html)
        self.widgets = {}
        self._open = ExitStack()

    def connect(self, learner=None):
        """Open the websocket, and fetch the state of every widget."""
        learner = learner or self.learner
        self.session = uuid.uuid4().hex
        connecting = connect(
            f"ws://{learner.host}{learner.base_url}api/kernels/{self.kernel}/channels"
            f"?session_id={self.session}",
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            additional_headers=learner.cookie_header(),
            open_timeout=learner.patience,
            max_size=None,
            ping_interval=None,
            proxy=None,
        )
        self.socket = self._open.enter_context(connecting)
        comm = {"comm_id": uuid.uuid4().hex}
        opening = comm | {"target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        replies = self.ask("comm_msg", comm | {"data": {"method": "request_states"}})
        states = next(m.content["data"]["states"] for m in replies if m.kind == "comm_msg")
        self.widgets = {id: model["state"] for id, model in states.items()}
        return self

    @property
    def labs(self):
        """The outputs that are labs, and alive in the kernel."""
        classes = {id: self.widgets.get(id, {}).get("_dom_classes", ()) for id in self.outputs}
        return [id for id in self.outputs if "gf-lab" in classes[id]]

    def inside(self, id):
        """A widget, and all those within it."""
        yield id
        for child in self.widgets[id].get("children", ()):
            yield from self.inside(child.removeprefix("IPY_MODEL_"))

    def first(self, model_name):
        """The first control of a kind that is not hidden."""
        for id in (id for lab in self.labs for id in self.inside(lab)):
            layout = self.widgets[self.widgets[id]["layout"].removeprefix("IPY_MODEL_")]
            if self.widgets[id]["_model_name"] == model_name and layout["display"] != "none":
                return id
        raise LookupError(model_name)

    def move(self, id, **state):
        """Set a control, and give what the kernel then changed in other widgets."""
        data = {"method": "update", "state": state, "buffer_paths": []}
        replies = self.ask("comm_msg", {"comm_id": id, "data": data})
        updates = (m.content for m in replies if m.kind == "comm_msg")
        return [u["data"]["state"] for u in updates if u["comm_id"] != id and "state" in u["data"]]

    def send(self, kind, content, metadata=None, channel="shell"):
        id = uuid.uuid4().hex
        header = {"msg_id": id, "msg_type": kind, "session": self.session, "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send(serialize_msg_to_ws_v1(parts, channel))
        return id

    def ask(self, kind, content):
        """Send a message, and give all that the kernel says until it is idle again."""
        id, replies = self.send(kind, content), []
        while True:
            parts = deserialize_msg_from_ws_v1(self.socket.recv(self.learner.patience))[1]
            header, parent, _metadata, body = map(json.loads, parts[:4])
            replies.append(Message(header["msg_type"], parent.get("msg_id"), body))
            if parent.get("msg_id") == id and body.get("execution_state") == "idle":
                return replies

    def close(self):
        """Say goodbye as a closing tab does."""
        self.learner.request(f"voila/api/shutdown/{self.kernel}", "POST")
        self._open.close()
