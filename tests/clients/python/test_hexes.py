"""The hex functions agree with the server."""

import itertools

import pytest

from support import asynchronous
from vedette import Client, HexGrid
from vedette.v1.board_pb2 import STAGGER_EVEN_COLUMNS_LOW, HexMap, Place
from vedette.v1.query_pb2 import AskReach, AskWhy, Query

STAGGERS = [
    f'{lines} = "{which}"' for lines in ("low_columns", "right_rows") for which in ("even", "odd")
]
GRID = HexGrid(HexMap(columns=4, rows=4, stagger=STAGGER_EVEN_COLUMNS_LOW))


def field(stagger, columns, start, woods):
    return f"""
        format = 1
        rules = "plain"
        side = [{{ id = "blue" }}, {{ id = "red" }}]
        unit = [{{ id = "a1", side = "blue", at = "{start}", movement = 12 }}]
        map = {{ columns = {columns}, rows = 5, {stagger}, terrain.woods = {woods} }}
    """


@pytest.mark.parametrize("stagger", STAGGERS)
@pytest.mark.parametrize(("columns", "digits"), [(5, 2), (100, 3)])
@asynchronous
async def test_distances_neighbours_and_paths_are_the_servers(server, stagger, columns, digits):
    def code(column, row):
        return f"{column:0{digits}}{row:0{digits}}"

    corner = [code(columns - left, row) for left in range(5) for row in range(1, 6)]
    start, woods = corner[1], corner[5:9] + corner[12:14]
    async with Client(server.host(scenario=field(stagger, columns, start, woods))["blue"]) as blue:
        grid = HexGrid(blue.view.briefing.map.hex)
        for origin in corner[0], corner[6], corner[12], corner[14]:
            distances = {}
            for target in set(corner) - {origin}:
                why = AskWhy(origin=Place(hex=origin), target=Place(hex=target))
                distances[target] = (await blue.query(Query(why=why))).explanation.distance
            assert distances == {target: grid.distance(origin, target) for target in distances}
            assert sorted(grid.neighbours(origin)) == sorted(
                t for t in distances if distances[t] == 1
            )
        reach = (await blue.query(Query(reach=AskReach(units=["a1"])))).reach

    def cost(_, there):
        return 2 if there in woods else 1

    assert len(reach.places) >= 24
    for place in reach.places:
        steps = list(itertools.pairwise([start, *grid.path(start, place.at.hex, cost)]))
        assert steps[-1][1] == place.at.hex
        assert {grid.distance(*step) for step in steps} == {1}
        assert sum(cost(*step) for step in steps) == place.cost
        assert len(grid.path(start, place.at.hex)) == grid.distance(start, place.at.hex)


def test_a_path_goes_round_what_it_cannot_cross_or_is_none():
    def avoiding(*wall):
        return lambda _, there: None if there in wall else 1

    assert GRID.path("0101", "0101") == []
    assert GRID.path("0101", "0301", avoiding("0201")) == ["0102", "0202", "0302", "0301"]
    assert GRID.path("0101", "0301", avoiding("0201", "0102")) is None


def test_a_hex_has_a_column_and_a_row():
    assert GRID.position_of("0204") == (2, 4)
    assert GRID.hex_at(2, 4) == "0204"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: GRID.distance("0101", "0501"), "'0501' is not a hex of this map"),
        (lambda: GRID.path("0101", "001001"), "not a hex of this map"),
        (lambda: GRID.hex_at(0, 1), "no hex in column 0"),
        (lambda: GRID.path("0101", "0404", lambda *_: -1), "costs -1"),
        (lambda: HexGrid(HexMap()), "not a map of hexes"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
