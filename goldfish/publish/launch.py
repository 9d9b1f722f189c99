"""What `serve` and `lab` check and arrange before they start a server."""

import errno
import os
import socket
from contextlib import suppress
from pathlib import Path

from goldfish.course.sources import Library
from goldfish.errors import GoldfishError
from goldfish.i18n import _

LOOPBACK = "127.0.0.1"
PORTS_TO_TRY = 20


class PortInUse(GoldfishError):
    pass


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise GoldfishError(_("A port is a number up to 65535, not {port}.").format(port=port))
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        # A class's browsers open hundreds of connections at once.
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            in_use = _("Port {port} is already in use. Choose another with --port.")
            raise PortInUse(in_use.format(port=port)) from error
        raise GoldfishError(
            _("Cannot listen on {host}, port {port}: {reason}.").format(
                host=host, port=port, reason=getattr(error, "strerror", error)
            )
        ) from error


def choose_port(host: str, asked: int | None, usual: int) -> int:
    """The port that was asked for, or else the first free one from the usual one on."""
    *earlier, last = range(usual, usual + PORTS_TO_TRY) if asked is None else [asked]
    for port in earlier:
        with suppress(PortInUse), listen(host, port):
            return port
    with listen(host, last) as probe:
        return int(probe.getsockname()[1])


def prepare_kernels(sources: Path | None) -> None:
    """Set the environment that every kernel inherits."""
    # A "python3" kernel of the user's own would not have Goldfish in it.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # Kernels run in other folders than this one.
    for name in ("GOLDFISH_WORK", "GOLDFISH_SOURCES", "GOLDFISH_LOCOMO"):
        if os.environ.get(name):
            os.environ[name] = os.path.abspath(os.environ[name])
    if sources is not None:
        if not Library().add_folder(sources):
            raise GoldfishError(
                _("None of the source texts is in {folder}.").format(folder=sources)
            )
        os.environ["GOLDFISH_SOURCES"] = str(sources.resolve())
