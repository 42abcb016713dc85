import subprocess
import sys

from support import ROOT

EXAMPLE = ROOT / "clients/python/examples/train.py"


def test_the_example_learns_to_beat_random_and_then_takes_a_real_seat(server):
    assert len(EXAMPLE.read_text().splitlines()) < 150
    link = server.host("bot=red", EXAMPLE.with_name("mill.toml").read_text())["blue"]
    command = [sys.executable, EXAMPLE, "--rounds", "4", "--link", link]
    _, untrained, *_, trained, ending = subprocess.check_output(command, text=True).splitlines()
    before, after = (int(line.split()[2].rstrip("%")) for line in (untrained, trained))
    assert before < 20
    assert after > 50
    assert ending.startswith("Winners: ")
