"""Runs tools and servers for a bounded time, and leaves none of them behind."""

import os
import select
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bench import BUILD, ROOT, BenchError

Command = Sequence[str | int | Path]

START_SECONDS = 30
STOP_SECONDS = 30
# For opening and checking games, over and above the time for which a load plays them.
SPARE_SECONDS = 180


@dataclass(frozen=True)
class Process:
    child: subprocess.Popen[bytes]
    words: list[str]
    folder: Path

    def output(self, stream: str = "stdout") -> str:
        return (self.folder / stream).read_text(errors="replace")

    def failure(self, what: str) -> BenchError:
        last = self.output().splitlines()[-5:] + self.output("stderr").splitlines()[-15:]
        return BenchError("\n  ".join([f"`{shlex.join(self.words)}` {what}", *last]))

    def ending(self) -> str:
        status = self.child.returncode
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"

    def wait_until(self, is_ready: Callable[[], object]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not is_ready():
            if self.child.poll() is not None:
                raise self.failure(f"{self.ending()} before it was ready")
            if time.monotonic() > deadline:
                raise self.failure(f"was not ready after {START_SECONDS} s")
            time.sleep(0.02)

    def finish(self, timeout_seconds: float) -> None:
        # Popen.wait with a timeout polls every 50 ms, which would show in a wall time.
        exited = os.pidfd_open(self.child.pid)
        try:
            if not select.select([exited], [], [], timeout_seconds)[0]:
                raise self.failure(f"had not ended after {timeout_seconds:.0f} s")
        finally:
            os.close(exited)
        if self.child.wait() != 0:
            raise self.failure(self.ending())


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="compare-", dir=BUILD) as folder:
        yield Path(folder)


@contextmanager
def started(command: Command, settings: Mapping[str, str], cwd: Path) -> Iterator[Process]:
    words = [str(word) for word in command]
    # Vedette reads its settings from the environment, and is measured with its defaults.
    inherited = {name: text for name, text in os.environ.items() if not name.startswith("VEDETTE_")}
    with (
        scratch_folder() as folder,
        (folder / "stdout").open("wb") as stdout,
        (folder / "stderr").open("wb") as stderr,
    ):
        try:
            child = subprocess.Popen(
                words,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                cwd=cwd,
                env={**inherited, **settings},
                process_group=0,
            )
        except OSError as error:
            raise BenchError(f"cannot run {words[0]}: {error.strerror}") from error
        try:
            yield Process(child, words, folder)
        finally:
            # The whole group, since a peer's driver starts a server of its own.
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()


def run(
    command: Command,
    timeout_seconds: float,
    settings: Mapping[str, str] | None = None,
    cwd: Path = ROOT,
) -> str:
    """Returns the standard output of a command, which must succeed."""
    with started(command, settings or {}, cwd) as process:
        process.finish(timeout_seconds)
        return process.output()


@contextmanager
def serving(
    command: Command,
    is_ready: Callable[[Process], object],
    settings: Mapping[str, str] | None = None,
) -> Iterator[Process]:
    """Starts a server, which must last until the block ends and then stop cleanly on SIGTERM."""
    with started(command, settings or {}, ROOT) as server:
        server.wait_until(lambda: is_ready(server))
        try:
            yield server
        except BenchError as error:
            # A load's complaint is only the symptom if its server has died.
            with suppress(subprocess.TimeoutExpired):
                server.child.wait(0.5)
            if server.child.returncode is None:
                raise
            raise BenchError(f"{error}\n{server.failure(server.ending())}") from error
        if server.child.poll() is not None:
            raise server.failure(f"{server.ending()} during the run")
        server.child.terminate()
        server.finish(STOP_SECONDS)
