"""Starts the product's own servers on loopback, and stops them again."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager, suppress

import psutil

GOLDFISH = [sys.executable, "-m", "goldfish"]
LAB_TOKEN = "test-token"
TOKEN = "token-of-the-test-class"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, folder, env=None):
    """Run `command --port N --no-browser`, with all its files in `folder`."""
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    own = {
        "GOLDFISH_SOURCES": "",
        "GOLDFISH_TOKEN": TOKEN if "--host" in command else "",
        "GOLDFISH_WORK": str(folder / "work"),
        "JUPYTER_TOKEN": LAB_TOKEN if "lab" in command else "",
        "JUPYTER_CONFIG_DIR": str(folder / "jupyter"),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
        "IPYTHONDIR": str(folder / "ipython"),
    }
    inherited = {name: value for name, value in os.environ.items() if name != "GOLDFISH_SCRATCH"}
    log = folder / f"server-{port}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*map(str, command), "--port", str(port), "--no-browser"],
            cwd=folder,
            env=inherited | own | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        _wait_until_up(address, process, log)
        process.address, process.log = address, log
        yield process
    finally:
        process.send_signal(signal.SIGTERM)
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()
            raise


def _wait_until_up(address, process, log):
    deadline = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < deadline:
        try:
            urllib.request.urlopen(f"{address}/no-such-page", timeout=60).close()
            return
        except urllib.error.HTTPError:
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(f"the server did not start:\n{log.read_text()}")


def wait_for(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def kernels_of(server):
    """The server's kernel processes by their ids, which name the folders that they run in."""
    found = {}
    for process in psutil.Process(server.pid).children(recursive=True):
        with suppress(psutil.Error):
            if len(name := os.path.basename(process.cwd())) == len(str(uuid.uuid4())):
                found[name] = process
    return found
