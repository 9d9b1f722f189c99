"""What `serve` and `lab` check and arrange before they start a server."""

import errno
import os
import socket
from pathlib import Path

from goldfish.course.sources import Library
from goldfish.errors import GoldfishError
from goldfish.i18n import _

LOOPBACK = "127.0.0.1"
PORTS_TO_TRY = 20


def choose_port(host: str, asked: int | None, usual: int) -> int:
    """The port that was asked for, or else the first free one from the usual one on."""
    if asked is not None and not 0 <= asked <= 65535:
        raise GoldfishError(_("A port is a number up to 65535, not {port}.").format(port=asked))
    for port in range(usual, usual + PORTS_TO_TRY) if asked is None else [asked]:
        try:
            family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
            with socket.create_server((host, port), family=family) as probe:
                return int(probe.getsockname()[1])
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise GoldfishError(
                    _("Cannot listen on {host}, port {port}: {reason}.").format(
                        host=host, port=port, reason=getattr(error, "strerror", error)
                    )
                ) from error
    raise GoldfishError(
        _("Port {port} is already in use. Choose another with --port.").format(port=asked or usual)
    )


def prepare_kernels(sources: Path | None) -> None:
    """Set the environment that every kernel inherits."""
    # A "python3" kernel of the user's own would not have Goldfish in it.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    if sources is not None:
        if not Library().add_folder(sources):
            raise GoldfishError(
                _("None of the source texts is in {folder}.").format(folder=sources)
            )
        os.environ["GOLDFISH_SOURCES"] = str(sources.resolve())
