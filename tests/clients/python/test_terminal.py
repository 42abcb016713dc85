"""What the program shows only to a terminal."""

import os
import pty
import re
import select
import subprocess

from support import PROGRAM


def test_selfplay_counts_its_games_on_a_terminal():
    screen, terminal = pty.openpty()
    command = [PROGRAM, "selfplay", "vessen-ford", "--games", "100000"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal) as playing:
        os.close(terminal)
        try:
            shown = b""
            while not re.search(rb"\r[1-9]\d* of 100000 games\r", shown):
                assert len(shown) < 5000, shown
                assert select.select([screen], [], [], 60)[0], shown
                shown += os.read(screen, 1000)
        finally:
            playing.kill()
            os.close(screen)


def test_selfplay_shows_no_progress_in_a_pipe():
    command = [PROGRAM, "selfplay", "vessen-ford"]
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
