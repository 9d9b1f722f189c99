"""The base of our few widgets that have a script of their own."""

from pathlib import Path
from typing import Any

import traitlets
from anywidget import AnyWidget

from goldfish.course.web import read_asset


class Scripted(AnyWidget):
    _esm = (Path(__file__).parent / "loader.js").read_text(encoding="utf-8")
    part = traitlets.Unicode().tag(sync=True)
    """The function in goldfish/course/assets/js that draws it."""

    def __init__(self, part: str, **traits: Any) -> None:
        super().__init__(part=part, **traits)
        self.on_msg(self._dispatch)

    def receive(self, message: dict[str, Any], buffers: list[memoryview]) -> None:
        """Handle a message from the widget's script."""

    def _dispatch(self, _widget: object, message: Any, buffers: list[memoryview]) -> None:
        if "asset" not in message:
            self.receive(message, buffers)
        elif content := read_asset(message["asset"]):
            self.send({"asset": message["asset"]}, [content])
