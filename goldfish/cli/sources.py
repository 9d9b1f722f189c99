"""`goldfish sources`: checks the reader's own copies of the source texts."""

from typing import Annotated

import typer

from goldfish.i18n import _

app = typer.Typer()


@app.callback(help=_("Work with your own copies of the source texts."))
def sources() -> None:
    """Keeps `check` a named command while it is the only one."""


@app.command(help=_("Find every cited passage in a folder. Exits with 1 if some are missing."))
def check(
    folder: Annotated[
        str, typer.Argument(metavar="DIR", help=_("The folder that holds your copies."))
    ],
    as_json: Annotated[bool, typer.Option("--json", help=_("Print the result as JSON."))] = False,
) -> None:
    import json

    from goldfish.course.sources import Library
    from goldfish.course.sources.report import describe, summary

    library = Library()
    library.add_folder(folder)
    result = summary(library)
    typer.echo(json.dumps(result, indent=2) if as_json else "\n".join(describe(library)))
    if result["missing"]:
        raise typer.Exit(1)
