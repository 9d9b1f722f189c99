"""Makes each page when it is first asked for, and keeps it."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from goldfish.course.chapters import find_chapter
from goldfish.publish.build import read_notebook
from goldfish.publish.extension import ASSETS_PATH
from goldfish.publish.pages import Site, page_cells


@dataclass(frozen=True)
class Staged:
    prose: str
    """The page, with a slot for the output of each cell."""
    cells: list[str]
    preload: dict[str, Any]
    """What the warm parent can load for the cells."""


def site(base_url: str, language: str) -> Site:
    home = f"{base_url}{language}/"
    return Site(
        language, home, base_url + ASSETS_PATH, lambda chapter: home + chapter.slug, base_url
    )


@cache
def staged_home(base_url: str, language: str) -> str:
    return site(base_url, language).home_page()


@cache
def staged_chapter(base_url: str, language: str, slug: str) -> Staged:
    chapter = find_chapter(slug, language)
    cells = page_cells(read_notebook(chapter))
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    labs = re.findall(r"^from (goldfish[\w.]*) import", "\n".join(code), re.MULTILINE)
    preload = {"slug": slug, "language": language, "modules": labs}
    return Staged(site(base_url, language).chapter_page(chapter, cells), code, preload)
