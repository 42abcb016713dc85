"""Runs a command, and prints its wall time and peak memory.

Linux counts a parent's memory in its child's peak, so the parent must be as small as this.
"""

import os
import sys
import time

if __name__ == "__main__":
    start = time.perf_counter()
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
    _, status, usage = os.wait4(child, 0)
    print(f'{{"seconds": {time.perf_counter() - start}, "kib": {usage.ru_maxrss}}}')
    sys.exit(os.waitstatus_to_exitcode(status))
