"""Builds notebooks/ from lessons/, and tells when it is out of date."""

import os
import subprocess
import tempfile
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from goldfish.course.chapters import Chapter
from goldfish.publish.lesson import lesson_notebook
from goldfish.resources import NOTEBOOKS

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def notebook_path(chapter: Chapter) -> Path:
    return NOTEBOOKS / chapter.language / f"{chapter.slug}.ipynb"


def read_notebook(chapter: Chapter) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(notebook_path(chapter), as_version=4)
    return notebook


def is_stale(chapter: Chapter) -> bool:
    """Whether the cells differ from the lesson. Whether the outputs still hold is nbval's job."""

    def inputs(notebook: NotebookNode) -> list[tuple[object, ...]]:
        return [(cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    if not notebook_path(chapter).is_file():
        return True
    return inputs(read_notebook(chapter)) != inputs(lesson_notebook(chapter))


def bare_environment(scratch: str) -> dict[str, str]:
    """For a process that must find none of the user's texts, data, models or files."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("GOLDFISH_")}
    return inherited | {"GOLDFISH_SOURCES": "", "GOLDFISH_SCRATCH": scratch}


def build(chapter: Chapter) -> Path:
    """Run the lesson with no source texts and an empty work folder, so that outputs repeat."""
    from nbclient import NotebookClient

    notebook = lesson_notebook(chapter)
    kernel = dict(notebook.metadata)
    with tempfile.TemporaryDirectory() as scratch:
        client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
        client.execute(
            env=bare_environment(scratch),
            cwd=scratch,
            stderr=subprocess.DEVNULL,
        )
    notebook.metadata = kernel
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # A saved view points at a widget that is gone; its text says to run the cell.
            output.get("data", {}).pop(_WIDGET_VIEW, None)
    path = notebook_path(chapter)
    path.parent.mkdir(exist_ok=True)
    nbformat.write(notebook, path)
    return path
