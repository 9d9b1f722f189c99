"""`goldfish class kit` and `class report`: what a teacher needs before and after a lesson."""

from pathlib import Path
from typing import Annotated

import typer

from goldfish.cli.inputs import remark
from goldfish.errors import GoldfishError
from goldfish.i18n import _

app = typer.Typer(
    help=_("For teachers: plans, answers and a class's results."), no_args_is_help=True
)

Edition = Annotated[str, typer.Option("--lang", help=_("The language to write in."))]


@app.command(help=_("Write printable lesson plans, notes and answers."))
def kit(folder: Annotated[Path, typer.Argument(metavar="DIR")], language: Edition = "en") -> None:
    from goldfish.publish.teachers_kit import write_kit

    typer.echo(write_kit(folder, language))


@app.command(help=_("Turn learners' exported progress into a page and a CSV."))
def report(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILES...", readable=False, help=_("Exports, or folders of them.")),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help=_("Where to write them."))] = Path(),
    language: Edition = "en",
) -> None:
    from goldfish.course.classroom.handins import gather
    from goldfish.publish.class_report import class_report
    from goldfish.publish.teachers_kit import write_files

    handins, skipped = gather(files)
    for file, reason in skipped:
        remark(_("Skipped {file}. {reason}").format(file=file, reason=reason))
    if not handins:
        raise GoldfishError(_("No learner's progress could be read, so no report was written."))
    for path in write_files(out, class_report(handins, skipped, language)):
        typer.echo(path)
