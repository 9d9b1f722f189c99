"""The warm parent's process: it reads a request a line, forks, and answers with the kernel's pid.

Its argument is a lifeline: a pipe that the server holds open and never writes to. However the
server dies, the pipe closes, and the parent and every kernel notice.
"""

import gc
import json
import os
import select
import shutil
import signal
import sys
import tempfile
import threading
import time
from typing import Any, NoReturn

from goldfish.publish.kernels.preloading import preload_chapter, preload_course


def main(lifeline: int, leftovers: str) -> None:
    requests, answers = _take_standard_streams()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The system then reaps the kernels.
    # A collection writes to every object that it visits, which would unshare their pages.
    gc.disable()
    preload_course()
    try:
        with open(requests, encoding="utf-8", closefd=False) as lines:
            for request in map(json.loads, lines):
                if request["chapter"]:
                    preload_chapter(**request["chapter"])
                if threading.active_count() > 1:
                    return  # Not safe to fork. The server falls back on plain kernels.
                gc.freeze()
                if (pid := os.fork()) == 0:
                    os.close(requests)
                    os.close(answers)
                    _become_kernel(request, lifeline)
                os.write(answers, b"%d\n" % pid)
    except BrokenPipeError:
        pass
    if select.select([lifeline], [], [], 1)[0]:
        # The server was killed before it could tidy up. The kernels are on their way out.
        time.sleep(1)
        shutil.rmtree(leftovers, ignore_errors=True)


def _take_standard_streams() -> tuple[int, int]:
    """Keep the pipes to the server away from anything that prints or reads."""
    pipes = os.dup(0), os.dup(1)
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    return pipes


def _become_kernel(request: dict[str, Any], lifeline: int) -> NoReturn:
    try:
        os.setsid()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.chdir(request["cwd"])
        os.environ.clear()
        os.environ.update(request["env"])
        tempfile.tempdir = None
        # `random` reseeds itself in a fork; NumPy does not.
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed()
        threading.Thread(target=_end_with_server, args=[lifeline], daemon=True).start()
        _run_kernel(request["arguments"])
    except BaseException:
        sys.__excepthook__(*sys.exc_info())
    finally:
        os._exit(0)


def _run_kernel(arguments: list[str]) -> None:
    from ipykernel.kernelapp import IPKernelApp

    sys.argv = ["ipykernel_launcher", *arguments]
    # A parent handle of 1 means: started by a server, but do not die with the warm parent.
    app: Any = IPKernelApp.instance(parent_handle=1)
    app.initialize(arguments)
    if widgets := sys.modules.get("ipywidgets"):
        # It does this on import, but then there was no kernel.
        widgets.register_comm_target()
    gc.enable()
    app.start()


def _end_with_server(lifeline: int) -> None:
    os.read(lifeline, 1)
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
    os._exit(0)
