"""Starts the product's own servers on loopback, and stops them again."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager

GOLDFISH = [sys.executable, "-m", "goldfish"]
LAB_TOKEN = "test-token"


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
