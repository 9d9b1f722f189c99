"""What the course cites: the works, the claims taken from them, and text A's map of the book."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from goldfish.errors import GoldfishError
from goldfish.i18n import _, current_language
from goldfish.resources import DATA, read_yaml

FOLDER = DATA / "citations"
VERSION = 1
TEXTS = ("A", "B", "C", "D")
BOOK = "book"


@dataclass(frozen=True, slots=True)
class Work:
    key: str
    mark: str
    title: str
    english_title: str
    """Our rendering of the title, in the course's language where it has been translated."""
    language: str
    author: str | None = None
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Section:
    number: str
    """Empty for a section that stands outside its text's numbering."""
    name: str


@dataclass(frozen=True, slots=True)
class BookLocator:
    file: str
    line: int
    phrase: str


@dataclass(frozen=True, slots=True)
class BookRow:
    id: str
    topic: str
    chapter: str
    locators: tuple[BookLocator, ...]
    backs: tuple[str, ...]
    """The ids of the citations of text A that rest on this part of the book."""
    map_line: int
    """The row's own line in text A."""


@dataclass(frozen=True, slots=True)
class Citation:
    """A claim and where it stands. An outside work has no section, line or phrase."""

    id: str
    work: Work
    paraphrase: str
    correction: str | None = None
    section: Section | None = None
    line: int | None = None
    phrase: str | None = None
    book_rows: tuple[BookRow, ...] = ()

    @property
    def label(self) -> str:
        """The mark that stands in a lesson's text, such as `B §8.4` or `pi`."""
        if self.section and self.section.number:
            return f"{self.work.mark} §{self.section.number}"
        return self.work.mark


def citation(id: str) -> Citation:
    try:
        return _citations(current_language())[id]
    except KeyError:
        raise GoldfishError(_("There is no citation with the id {id!r}.").format(id=id)) from None


def all_citations() -> tuple[Citation, ...]:
    """The anchors of texts A to D in reading order, then the outside works."""
    return tuple(_citations(current_language()).values())


def anchors(work_key: str) -> tuple[Citation, ...]:
    return tuple(cited for cited in all_citations() if cited.work.key == work_key and cited.phrase)


def work(key: str) -> Work:
    try:
        return _works(current_language())[key]
    except KeyError:
        raise GoldfishError(_("There is no work with the key {key!r}.").format(key=key)) from None


def book_map() -> tuple[BookRow, ...]:
    """The twelve rows with which text A points into the book that it discusses."""
    return _book_rows(current_language())


def book_locators() -> tuple[BookLocator, ...]:
    return tuple(locator for row in book_map() for locator in row.locators)


@cache
def _load(name: str) -> dict[str, Any]:
    content = dict(read_yaml(FOLDER / f"{name}.yaml"))
    if content.pop("version", None) != VERSION:
        raise GoldfishError(
            _("{name}.yaml is not in format version {version}; upgrade Goldfish.").format(
                name=name, version=VERSION
            )
        )
    return content


def _wording(language: str) -> dict[str, Any]:
    """Our words in this language, with English wherever they are not translated."""
    translated = _load(language) if (FOLDER / f"{language}.yaml").is_file() else {}
    return {part: words | translated.get(part, {}) for part, words in _load("en").items()}


@cache
def _works(language: str) -> dict[str, Work]:
    titles = _wording(language)["titles"]
    return {
        key: Work(key=key, english_title=titles.get(key, fields["title"]), **fields)
        for key, fields in _load("works")["works"].items()
    }


@cache
def _book_rows(language: str) -> tuple[BookRow, ...]:
    topics = _wording(language)["book_topics"]
    return tuple(
        BookRow(
            id=id,
            topic=topics[id],
            chapter=row["chapter"],
            locators=tuple(BookLocator(**locator) for locator in row["locators"]),
            backs=tuple(row["backs"]),
            map_line=row["map_line"],
        )
        for id, row in _load("book")["rows"].items()
    )


@cache
def _citations(language: str) -> dict[str, Citation]:
    words, works = _wording(language), _works(language)
    citations = {}
    for key, places in _load("anchors")["anchors"].items():
        for id, place in places.items():
            section = place["section"]
            citations[id] = Citation(
                id=id,
                work=works[key],
                paraphrase=words["paraphrases"][id],
                correction=words["corrections"].get(id),
                section=Section(
                    number=section if section[0].isdigit() else "",
                    name=words["sections"][f"{key} {section}"],
                ),
                line=place["line"],
                phrase=place["phrase"],
                book_rows=tuple(row for row in _book_rows(language) if id in row.backs),
            )
    for key, outside in works.items():
        if key not in TEXTS:
            citations[key] = Citation(key, outside, words["paraphrases"][key])
    return citations
