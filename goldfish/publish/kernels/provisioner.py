"""A jupyter_client provisioner whose kernels are forks of the warm parent."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from traitlets import Dict, Instance

from goldfish.publish.kernels.forking import WarmParent


class Forked:
    """The part of `Popen` that LocalProvisioner uses, for a process that is not our child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._process: psutil.Process | None = None
        with suppress(psutil.NoSuchProcess):
            self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        """None while it runs. Only its own parent could learn the real exit status."""
        with suppress(psutil.NoSuchProcess):
            process = self._process
            if process and process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 1

    wait = poll

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            if self._process:
                self._process.send_signal(number)


class ForkingProvisioner(LocalProvisioner):
    """Starts a plain kernel when there is no warm parent, or it cannot fork."""

    warm_parent = Instance(WarmParent, allow_none=True)
    chapter = Dict(help="The arguments of `preload_chapter`, if the kernel is for a chapter.")
    process: Any
    pid: Any
    pgid: Any
    cwd: Any

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        cwd = options.get("cwd") or Path.cwd()
        request = {
            "arguments": cmd[cmd.index("ipykernel_launcher") + 1 :],
            "env": dict(options.get("env") or os.environ),
            "cwd": str(cwd),
            "chapter": self.chapter,
        }
        parent = self.warm_parent
        pid = await asyncio.wrap_future(parent.fork(request)) if parent else None
        if not pid:
            return await super().launch_kernel(cmd, **options)
        self.process, self.pid, self.pgid, self.cwd = Forked(pid), pid, pid, cwd
        return self.connection_info

    async def send_signal(self, signum: int) -> None:
        # A fork is reaped as it dies, so its number may soon be another process's.
        if await self.poll() is None:
            await super().send_signal(signum)
