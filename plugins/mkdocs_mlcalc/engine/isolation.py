"""Run each page in a process of its own, so that no page inherits another's state."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from mkdocs_mlcalc.engine.session import Supervisor
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic, SourceLocation

MAX_WORKERS = 8
EXIT_TIMEOUT = 2  # seconds that a worker has to exit after it has sent its result
# Elsewhere a fork is unsafe or unavailable, and each worker loads the course again.
START_METHOD = "fork" if sys.platform == "linux" else multiprocessing.get_all_start_methods()[0]
_LOCATION_BYTES = 4096


@dataclass(frozen=True)
class Job:
    run: Callable[[Supervisor], CompiledPage]
    location: SourceLocation  # reported until the job sets another


@dataclass(frozen=True)
class _Channel:
    """The worker's end. The location is in shared memory, since it changes at every tag."""

    connection: Connection
    location_buffer: Any

    def set_location(self, location: SourceLocation) -> None:
        text = f"{int(location.in_skeleton)} {location.line} {location.file}"
        self.location_buffer.value = os.fsencode(text)[: _LOCATION_BYTES - 1]

    def get_location(self) -> SourceLocation:
        in_skeleton, line, file = os.fsdecode(self.location_buffer.value).split(" ", 2)
        return SourceLocation(file, int(line), in_skeleton == "1")

    def send_diagnostic(self, diagnostic: Diagnostic) -> None:
        self.connection.send(diagnostic)


@dataclass
class _Worker:
    key: str
    process: BaseProcess
    channel: _Channel
    deadline: float
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def fail(self, message: str) -> CompiledPage:
        diagnostic = Diagnostic(self.channel.get_location(), message)
        return CompiledPage(diagnostics=[*self.diagnostics, diagnostic])


def run_isolated(jobs: Mapping[str, Job], timeout: float) -> Iterator[tuple[str, CompiledPage]]:
    """Run the jobs on all cores, starting them in order, and yield each result as it arrives."""
    pending, worker_count = deque(jobs), min(os.process_cpu_count() or 1, MAX_WORKERS)
    running: dict[Connection, _Worker] = {}
    processes: list[BaseProcess] = []
    try:
        while pending or running:
            while pending and len(running) < worker_count:
                key = pending.popleft()
                connection, worker = _start_worker(key, jobs[key], timeout)
                running[connection] = worker
                processes = [
                    process for process in (*processes, worker.process) if process.is_alive()
                ]
            deadline = min(worker.deadline for worker in running.values())
            wait(list(running), max(deadline - time.monotonic(), 0))
            for connection, worker in list(running.items()):
                if (page := _poll_worker(connection, worker, timeout)) is not None:
                    del running[connection]
                    connection.close()
                    yield worker.key, page
    finally:
        for process in processes:
            process.join(0 if running else EXIT_TIMEOUT)
            process.kill()
            process.join()


def start_process(target: Callable[..., object], *arguments: object) -> BaseProcess:
    context: Any = multiprocessing.get_context(START_METHOD)
    process: BaseProcess = context.Process(target=target, args=arguments)
    with warnings.catch_warnings():
        # The preview's threads only serve and watch files, and a worker shares no lock with them.
        warnings.filterwarnings("ignore", ".* is multi-threaded", DeprecationWarning)
        process.start()
    return process


def _start_worker(key: str, job: Job, timeout: float) -> tuple[Connection, _Worker]:
    context: Any = multiprocessing.get_context(START_METHOD)
    receiver, sender = context.Pipe(duplex=False)
    channel = _Channel(sender, context.RawArray("c", _LOCATION_BYTES))
    channel.set_location(job.location)
    process = start_process(_run_worker, job, channel, timeout)
    sender.close()
    return receiver, _Worker(key, process, channel, time.monotonic() + timeout)


def _run_worker(job: Job, channel: _Channel, timeout: float) -> None:
    gc.freeze()  # or a collection would copy every page of memory that it shares with its parent
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with open(os.devnull, "w") as null:  # noqa: PTH123
        faulthandler.disable()
        # Ends an endless loop even if the parent was killed.
        faulthandler.dump_traceback_later(timeout + EXIT_TIMEOUT, file=null, exit=True)
        channel.connection.send(job.run(channel))
        faulthandler.cancel_dump_traceback_later()


def _poll_worker(connection: Connection, worker: _Worker, timeout: float) -> CompiledPage | None:
    """The worker's result, or None while it is running."""
    try:
        while connection.poll():
            message = connection.recv()
            if isinstance(message, CompiledPage):
                return message
            worker.diagnostics.append(message)
    except EOFError, OSError:
        worker.process.join(EXIT_TIMEOUT)
        status = worker.process.exitcode or 0
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return worker.fail(f"Python crashed while running this line ({cause}).")
    if time.monotonic() < worker.deadline:
        return None
    worker.process.kill()
    return worker.fail(
        f"The page did not finish within page_timeout={timeout:g} seconds, and was stopped at "
        "this line. Look for an endless loop, or raise `page_timeout` in mkdocs.yml."
    )
