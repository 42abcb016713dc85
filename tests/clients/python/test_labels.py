"""Printed hex numbers, from numberings as the server sends them."""

import re

import pytest

from support import asynchronous, manual
from vedette import Client, HexLabels
from vedette.v1.board_pb2 import HexMap


def examples_in_the_manual():
    table = manual("maps.md").split("| Top row | Next row |\n")[1].split("\n\n")[0]
    for line in table.splitlines()[1:]:
        kind, keys, top_row, next_row = line.strip("| ").split(" | ")
        yield kind, ("\n".join(re.findall("`(.*?)`", keys)), f"{top_row} {next_row}")


# Each is for a map of 4 by 2, and gives its rows from the top.
NUMBERINGS = {
    **dict(examples_in_the_manual()),
    "Sheets": (
        'sheet = [{ size = [3, 2], pattern = "W{column}.{row}" },'
        ' { first = [4, 1], pattern = "E{column}.{row}" }]',
        "W01.01 W02.01 W03.01 E01.01 W01.02 W02.02 W03.02 E01.02",
    ),
}


@pytest.mark.parametrize(("numbering", "printed"), NUMBERINGS.values(), ids=NUMBERINGS)
@asynchronous
async def test_labels_are_those_that_the_scenario_is_written_in(server, numbering, printed):
    wanted = printed.split()
    units = ", ".join(f'{{ id = "{at}", side = "blue", at = "{at}" }}' for at in wanted)
    scenario = f"""
        format = 1
        rules = "plain"
        side = [{{ id = "blue" }}, {{ id = "red" }}]
        unit = [{units}]
        [map]
        columns = 4
        rows = 2
        [map.numbering]
        {numbering}
    """
    async with Client(server.host(scenario=scenario)["blue"]) as blue:
        labels = HexLabels(blue.view.briefing.map.hex)
        codes = [f"0{column}0{row}" for row in (1, 2) for column in (1, 2, 3, 4)]
        assert [unit.at.hex for unit in blue.view.units] == codes
        assert [labels.label_of(code) for code in codes] == wanted
        assert [labels.hex_of(f" {label.lower()}") for label in wanted] == codes


@pytest.mark.parametrize(("columns", "code"), [(99, "9904"), (100, "100004")])
def test_without_a_numbering_a_hex_is_its_own_label(columns, code):
    labels = HexLabels(HexMap(columns=columns, rows=4))
    assert labels.label_of(code) == labels.hex_of(code) == code


@pytest.mark.parametrize("text", ["", "0501", "0100", "101", "001001", "A1", "-1-1"])
def test_what_is_not_on_the_map_is_an_error(text):
    labels = HexLabels(HexMap(columns=4, rows=4))
    with pytest.raises(ValueError, match="not a hex of this map"):
        labels.label_of(text)
    with pytest.raises(ValueError, match="no hex of this map"):
        labels.hex_of(text)
