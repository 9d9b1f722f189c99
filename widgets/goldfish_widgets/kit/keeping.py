"""A lab's line to the browser, which keeps the learner's progress and reads links to labs."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import traitlets

from goldfish.course.progress_panel import storage_messages
from goldfish.i18n import _
from goldfish_widgets.kit.view import View

Record = Mapping[str, Any]
"""An answer or a verdict; see goldfish.course.classroom.progress."""

_open_chapter: str | None = None


def keep_progress_for(slug: str) -> None:
    """A kernel runs one chapter, and the labs that it opens from now on belong to it."""
    global _open_chapter
    _open_chapter = slug


class Keeper(Protocol):
    id: str

    def restore_progress(self, records: Sequence[Record]) -> None: ...
    def follow_link(self, link: str) -> None: ...
    def settings_link(self) -> tuple[str, bool]: ...


class LabView(View):
    about = traitlets.Dict().tag(sync=True)

    def __init__(self, lab: Keeper, keeps: str | None, linkable: bool) -> None:
        super().__init__()
        self.lab = lab
        self.about = {"lab": lab.id, "linkable": linkable}
        if keeps and _open_chapter:
            words = storage_messages() | {"solved": _("You have solved this challenge.")}
            self.about = self.about | {"chapter": _open_chapter, "kind": keeps, "words": words}
        self.part = "lab"

    def keep(self, id: str, **fields: Any) -> None:
        if "chapter" in self.about:
            place = {"chapter": self.about["chapter"], "kind": self.about["kind"], "id": id}
            self.send({"keep": place | fields})

    def receive(self, message: dict[str, Any], buffers: list[memoryview]) -> None:
        # The browser is sent the last drawing only, however many controls have to move.
        with self.hold_sync():
            if isinstance(records := message.get("restore"), list):
                self.lab.restore_progress(
                    [record for record in records if isinstance(record, dict)]
                )
            elif isinstance(link := message.get("follow"), str) and self.about["linkable"]:
                self.lab.follow_link(link)
        if message.get("share") and self.about["linkable"]:
            link, whole = self.lab.settings_link()
            self.send({"link": link, "whole": whole})
