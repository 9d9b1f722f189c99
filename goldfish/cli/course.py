"""`goldfish serve`, `lab` and `build`: the course itself."""

from pathlib import Path
from typing import Annotated

import typer

from goldfish.cli.inputs import remark
from goldfish.errors import GoldfishError
from goldfish.i18n import _

app = typer.Typer()

SERVE_PORT, LAB_PORT = 8866, 8888

Port = Annotated[int | None, typer.Option(help=_("By default, the first that is free."))]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Do not open a browser."))]
Language = Annotated[str, typer.Option("--lang", help=_("The edition to open."))]
Sources = Annotated[
    Path | None, typer.Option(metavar="DIR", help=_("Your own copies of the source texts."))
]


@app.command(help=_("Serve the course with Voila and open it."))
def serve(
    port: Port = None,
    host: Annotated[
        str | None, typer.Option(help=_("Listen here, behind a token, instead of on loopback."))
    ] = None,
    no_browser: NoBrowser = False,
    language: Language = "en",
    sources: Sources = None,
) -> None:
    from goldfish.course.chapters import chapters
    from goldfish.publish.launch import LOOPBACK, choose_port, prepare_kernels

    chapters(language)
    prepare_kernels(sources)
    port = choose_port(host or LOOPBACK, port, SERVE_PORT)
    remark(_("Starting the course…"))

    from goldfish.publish import server

    def announce(address: str) -> None:
        typer.echo(_("Goldfish is at {address} (Ctrl-C stops it).").format(address=address))

    server.serve(host, port, language, not no_browser, announce)


@app.command(help=_("Open your own copy of the notebooks in JupyterLab. Your edits are kept."))
def lab(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help=_("By default, ~/goldfish-course."))
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    language: Language = "en",
    sources: Sources = None,
) -> None:
    from goldfish.course.chapters import chapters
    from goldfish.publish.launch import LOOPBACK, choose_port, prepare_kernels
    from goldfish.publish.study import copy_notebooks, run_lab

    chapters(language)
    prepare_kernels(sources)
    port = choose_port(LOOPBACK, port, LAB_PORT)
    folder = folder or Path.home() / "goldfish-course"
    copy_notebooks(folder)
    remark(
        _("Your notebooks are in {folder}. Delete one to get a fresh copy next time.").format(
            folder=folder
        )
    )
    run_lab(folder, port, language, not no_browser)


@app.command(help=_("For authors: build notebooks/ from lessons/."))
def build(
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[CHAPTER]...", help=_("By default, all."))
    ] = None,
) -> None:
    from goldfish.course.chapters import chapters, languages
    from goldfish.publish import build as building

    every = [chapter for language in languages() for chapter in chapters(language)]
    if unknown := set(numbers or ()) - {chapter.number for chapter in every}:
        raise GoldfishError(_("There is no chapter {number}.").format(number=min(unknown)))
    for chapter in every:
        if not numbers or chapter.number in numbers:
            typer.echo(building.build(chapter))
