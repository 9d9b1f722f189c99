"""Writes the folder that Voila serves: for each chapter, its labs' cells and its finished page."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from goldfish.course.chapters import chapters
from goldfish.i18n import _
from goldfish.publish.build import notebook_path, read_notebook
from goldfish.publish.lesson import KERNEL
from goldfish.publish.pages import Site, page_cells


def stage(site: Site, root: Path) -> None:
    (root / site.language).mkdir()
    for chapter in chapters(site.language):
        if not notebook_path(chapter).is_file():
            continue  # A lesson that is being written has no notebook yet.
        cells = page_cells(read_notebook(chapter))
        metadata = {
            "kernelspec": KERNEL,
            "goldfish_page": site.chapter_page(chapter, cells),
            "goldfish_failure": _("This lab could not start. Reload the page to try again."),
        }
        code = [new_code_cell(cell.source) for cell in cells if cell.cell_type == "code"]
        staged = new_notebook(cells=code, metadata=metadata)
        nbformat.write(staged, root / site.language / f"{chapter.slug}.ipynb")
