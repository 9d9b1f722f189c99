"""The pages: home, a chapter with its labs, and the join link for a projector."""

import asyncio
import uuid
from contextlib import aclosing, suppress
from typing import Any

from tornado.ioloop import IOLoop
from tornado.iostream import StreamClosedError
from tornado.log import app_log
from tornado.web import HTTPError

from goldfish.course.chapters import languages, pages
from goldfish.i18n import _
from goldfish.publish.build import notebook_path
from goldfish.publish.kernels.cells import KernelDied, Result, run_cells
from goldfish.publish.serving.notices import CourseHandler
from goldfish.publish.serving.seats import ClassFull
from goldfish.publish.serving.staging import Staged, staged_chapter, staged_home

RETRY_SECONDS = 15


class HomeHandler(CourseHandler):
    def get(self, language: str) -> None:
        if language not in languages():
            raise HTTPError(404)
        self.finish(staged_home(self.setup.base_url, language))


class JoinHandler(CourseHandler):
    def get(self) -> None:
        import segno

        if not self.setup.host:
            raise HTTPError(404)
        link = self.setup.join_links()[0]
        code = segno.make_qr(link).svg_data_uri(light="white")
        self.finish(self.fill("join.html", link=link, code=code))


class ChapterHandler(CourseHandler):
    """Sends the prose at once, and then each lab as the page's new kernel makes it."""

    page = ""

    async def get(self, language: str, slug: str) -> None:
        staged = self._staged(language, slug)
        page, kernels = str(uuid.uuid4()), self.settings["kernel_manager"]
        try:
            older = self.settings["seats"].take(self.settings["door"].browser(self.request), page)
        except ClassFull:
            self._say_full()
            return
        self.page = page
        for other in older:
            IOLoop.current().add_callback(kernels.close, other)
        # Otherwise nginx holds the prose back until the labs are ready.
        self.set_header("X-Accel-Buffering", "no")
        self.write(staged.prose)
        config = self.settings["page_config"] | {"kernelId": page}
        self._send("opening.html", config=config, scripts=self.settings["scripts"])

        done = 0
        try:
            if kernel := await kernels.open(page, staged.preload):
                async with aclosing(run_cells(kernel, staged.cells)) as results:
                    async for result in results:
                        self._show(done, result, slug)
                        done += 1
        except KernelDied:
            await kernels.close(page)
        except Exception:
            app_log.exception("No kernel for %s", slug)
        kernels.settled(page)
        for slot in range(done, len(staged.cells)):
            self._send("output.html", slot=slot, result=Result(traceback=[]))
        self.page = ""
        with suppress(StreamClosedError):
            await self.finish("</body>\n</html>\n")

    def on_connection_close(self) -> None:
        IOLoop.current().add_callback(self.settings["kernel_manager"].close, self.page)

    def _staged(self, language: str, slug: str) -> Staged:
        listed = pages(language) if language in languages() else []
        # A lesson that is being written has no notebook yet.
        if not any(each.slug == slug and notebook_path(each).is_file() for each in listed):
            raise HTTPError(404)
        return staged_chapter(self.setup.base_url, language, slug)

    def _show(self, slot: int, result: Result, slug: str) -> None:
        if result.traceback and self.page in self.settings["kernel_manager"].pages:
            app_log.error("A cell of %s failed:\n%s", slug, "\n".join(result.traceback))
        self._send("output.html", slot=slot, result=result)

    def _send(self, template: str, **values: Any) -> None:
        self.speak()
        self.write(self.fill(template, **values))
        sent: asyncio.Future[None] = self.flush()
        # A browser that has left is no error: `on_connection_close` deals with it.
        sent.add_done_callback(lambda future: future.cancelled() or future.exception())

    def _say_full(self) -> None:
        self.set_header("Retry-After", RETRY_SECONDS)
        self.notice(
            503,
            _("The class is full"),
            _(
                "Sorry, every seat is taken. Leave this page open: it will let you in when one "
                "comes free. Or share a neighbour's screen, and tell your teacher."
            ),
            refresh=RETRY_SECONDS,
        )
