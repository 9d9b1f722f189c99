"""Runs the `goldfish` command in this process."""

import pytest

from goldfish.cli import main


def goldfish(capsys, *arguments):
    """Gives the exit code, stdout and stderr."""
    with pytest.raises(SystemExit) as stop:
        main(list(map(str, arguments)))
    return (stop.value.code, *capsys.readouterr())
