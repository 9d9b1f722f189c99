"""The base of our handlers, and the small pages that it shows instead of an error."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from tornado.web import HTTPError, RequestHandler

from goldfish.course.chapters import languages
from goldfish.i18n import _, current_language, set_language
from goldfish.publish.serving.options import Options

templates = Environment(
    loader=PackageLoader("goldfish.publish", "templates/voila"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals["_"] = _


class CourseHandler(RequestHandler):
    @property
    def setup(self) -> Options:
        options: Options = self.settings["options"]
        return options

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")

    def initialize(self) -> None:
        self.speak()

    def speak(self) -> None:
        """Take up this request's language. It is the process's, so do so after every `await`."""
        first_step = self.request.path.removeprefix(self.setup.base_url).partition("/")[0]
        known = len(first_step) == 2 and first_step in languages()
        set_language(first_step if known else self.setup.language)

    def fill(self, template: str, **values: Any) -> str:
        shared = {"language": current_language(), "base_url": self.setup.base_url}
        return templates.get_template(template).render(shared | values)

    def notice(self, status: int, title: str, text: str, **extras: Any) -> None:
        self.set_status(status)
        self.finish(self.fill("notice.html", title=title, text=text, **extras))

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.speak()
        if status_code == 404:
            title, text = _("There is no such page"), _("The contents list has every chapter.")
        else:
            title, text = _("This page could not be made"), _("Reload it to try again.")
        self.notice(status_code, title, text, home_link=True)


class NotFound(CourseHandler):
    def prepare(self) -> None:
        raise HTTPError(404)
