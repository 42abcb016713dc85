"""The Linux machine that the figures belong to."""

import os
import platform
import re
import resource
from pathlib import Path


def raise_file_limit() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def file_limit() -> int:
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def processor() -> str:
    model = re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return model[1] if model else platform.machine()


def file_system(folder: Path) -> str:
    mounts = (line.split() for line in Path("/proc/self/mounts").read_text().splitlines())
    kinds = {Path(place.replace(r"\040", " ")): kind for _, place, kind, *_ in mounts}
    real = folder.resolve()
    return next((kinds[place] for place in [real, *real.parents] if place in kinds), "unknown")


def describe(folder: Path) -> str:
    cores = len(os.sched_getaffinity(0))
    return f"Processor: {processor()}. Cores: {cores}. File system: {file_system(folder)}"
