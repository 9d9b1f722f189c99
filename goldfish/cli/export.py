"""`goldfish export DIR`: the course as pages that need no server."""

from pathlib import Path
from typing import Annotated

import typer

from goldfish.cli.inputs import remark
from goldfish.i18n import _

app = typer.Typer()


@app.command(help=_("Write the course as static pages, which open from disk or any web host."))
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    language: Annotated[
        str | None, typer.Option("--lang", help=_("Write only this language, not all."))
    ] = None,
) -> None:
    from goldfish.course.chapters import languages
    from goldfish.publish.export import site

    editions = languages() if language is None else [language]
    typer.echo(site.export(folder, editions, lambda done: remark(f"{done.language}/{done.slug}")))
