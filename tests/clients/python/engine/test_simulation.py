import copy
import re
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest

from policies import at_random
from support import DUEL, manual
from vedette import BOTS, Batch, Belief, Simulation, is_awaited
from vedette.v1.board_pb2 import Place
from vedette.v1.order_pb2 import REJECTION_CODE_NOT_ADJACENT, Order
from vedette.v1.unit_pb2 import Unit


def move_to(code):
    return Order(move={"units": ["a1"], "path": [{"hex": code}]})


@pytest.fixture
def duel():
    return Simulation.from_toml(DUEL, seed=1)


def test_the_wheel_is_for_this_python_and_has_its_stubs():
    site = files("vedette").parent
    assert (site / "vedette/_engine.pyi").is_file()
    tag = f"Tag: cp3{sys.version_info.minor}-"
    assert tag in next(site.glob("vedette-*.dist-info/WHEEL")).read_text()
    assert "Requires-Dist: numpy" in next(site.glob("vedette-*.dist-info/METADATA")).read_text()


def test_the_guides_first_program_runs():
    program = re.search(r"```python\n(.*?)```", manual("training.md"), re.DOTALL)[1]
    subprocess.run([sys.executable, "-c", program], check=True)


def test_without_numpy_the_engine_says_so():
    program = "import sys, vedette; sys.modules['numpy'] = None; vedette.Simulation"
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "needs NumPy" in ran.stderr


def test_orders_and_answers_are_the_protocols_messages(duel):
    assert (duel.seats(), duel.awaited()) == (["blue", "red", "referee"], ["blue"])
    assert move_to("0304") in duel.legal_orders("blue", "a1").orders
    assert duel.apply("blue", move_to("0909")).rejection.code == REJECTION_CODE_NOT_ADJACENT
    answer = duel.apply("blue", move_to("0304"))
    assert answer.rejection is None
    assert dict(answer.told)["blue"].events[0].unit_moved.to.hex == "0304"
    assert duel.view("blue").units[0].at.hex == "0304"
    assert duel.advice("red") is None
    assert duel.apply("blue", duel.advice("blue", "rush")).rejection is None
    assert (duel.result(), duel.reward("red")) == (None, 0)
    duel.apply("blue", Order(concede={}))
    assert duel.result().winners == ["red"]
    assert (duel.reward("blue"), duel.reward("red")) == (-1, 1)


def test_an_order_is_a_unit_then_a_verb_then_a_cell(duel):
    layout = duel.layout()
    start, end = layout.cell_of(Place(hex="0303")), layout.cell_of(Place(hex="0304"))
    assert (start, layout.place_of(np.int8(end)).hex) == (2 * 12 + 2, "0304")
    assert duel.step("blue", np.int32(start)) is None
    planes = duel.observe("blue")
    assert (planes.shape, planes.dtype) == (layout.shape, np.float32)
    assert list(np.flatnonzero(planes[layout.planes.index("chosen")])) == [start]
    assert duel.step("blue", layout.action_of("move")) is None
    assert duel.step("blue", np.int64(end)).move == move_to("0304").move
    assert duel.view("blue").units[0].at.hex == "0304"


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(duel, duplicate):
    belief = Belief(duel.snapshot("blue"))
    other_game, other_belief = duplicate(duel), duplicate(belief)
    other_belief.hear(dict(other_game.apply("blue", move_to("0304")).told)["blue"])
    assert other_belief.view() == other_game.view("blue") != duel.view("blue") == belief.view()


def test_a_scenario_may_be_a_path(duel, tmp_path):
    (tmp_path / "duel.toml").write_text(DUEL)
    assert Simulation(tmp_path / "duel.toml", np.int64(1)).view("red") == duel.view("red")


def test_a_belief_samples_games_that_agree_with_it(duel):
    belief = Belief(duel.snapshot("blue"))
    assert (belief.seat(), belief.briefing()) == ("blue", duel.snapshot("blue").briefing)
    assert belief.legal_orders() == duel.legal_orders("blue")
    assert belief.advice() == duel.advice("blue")
    belief.expect([Unit(side="red", at=Place(hex=code)) for code in ("1212", "1112")])
    sample = belief.sample(3)
    assert sample.view("blue") == duel.view("blue")
    assert len(sample.view("red").units) == 2


@pytest.mark.parametrize("scenario", ["vessen-ford", "hobb-farm", "sarn-valley"])
def test_a_client_waits_for_its_turn_just_while_the_mask_is_empty(scenario):
    game, policy = Simulation(scenario, 1), at_random(1)
    players = [seat for seat in game.seats() if seat != "referee"]
    for _ in range(300):
        game.play_others(players)
        for seat in players:
            assert is_awaited(game.snapshot(seat)) == game.action_mask(seat).any()
        for seat in game.awaited()[:1]:
            game.step(seat, policy(None, game.action_mask(seat)))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda _: Simulation("no-such-battle"), ValueError, "no-such-battle"),
        (lambda _: Simulation.from_toml("format = "), ValueError, ":1:"),
        (lambda game: game.restarted(2**63), ValueError, "does not fit"),
        (lambda game: game.observe("green"), ValueError, "green"),
        (lambda game: game.advice("blue", "clever"), ValueError, "clever"),
        (lambda game: game.step("blue", 0), ValueError, "masked"),
        (lambda game: game.step("blue", -1), ValueError, "actions go from 0"),
        (lambda game: game.step("blue", np.float32(26)), TypeError, "integer"),
        (lambda game: game.layout().action_of("fly"), ValueError, "no verb 'fly'"),
        (lambda game: game.layout().place_of(144), ValueError, "0 to 143"),
        (lambda game: Belief(game.view("blue")), ValueError, "briefing"),
        (lambda game: Belief(game.snapshot("blue")).hear(Order()), TypeError, "not Order"),
        (lambda game: Batch(game, "blue", -1), ValueError, "1 or more games"),
        (lambda game: Batch(game, "blue", 2).step([0.0, 1.0]), ValueError, "2 integers"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(duel, call, error, message):
    before = duel.observe("blue")
    with pytest.raises(error, match=message):
        call(duel)
    assert np.array_equal(duel.observe("blue"), before)


@pytest.mark.parametrize("bot", BOTS)
def test_a_batch_plays_the_same_on_any_number_of_threads(duel, bot):
    def play(threads):
        batch, policy = Batch(duel, "red", 16, bot=bot, threads=threads), at_random(1)
        steps = [batch.reset(5)]
        for _ in range(30):
            with pytest.raises(ValueError, match="masked"):
                batch.step([policy(None, steps[-1][1][0]), *steps[-1][1][1:].argmin(axis=1)])
            steps.append(batch.step([policy(None, mask) for mask in steps[-1][1]]))
        return [np.array(part) for part in zip(*steps[1:], strict=True)]

    alone = play(1)
    assert all(map(np.array_equal, alone, play(2)))
    _, masks, _, ended = alone
    assert ended.any()
    assert masks.any(axis=2).all()
