"""Whether a player's timings betray what is hidden, and what the delay that hides it costs.

Other load on the machine blinds the player. The rows with the delay off then miss their targets,
and those with the delay prove nothing.
"""

import asyncio
import json
import statistics

import classifier
import program
import trials
import twins
from bench import Bench, progress
from figures import Figures
from program import NO_DELAY, Server
from report import Findings, Table, Target, figures_table, number
from scenarios import duel
from sockets import Message, complete, create_game, ms_for, seated

# It takes few trials to show that the classifier can see.
TEST_TRIALS_WITHOUT_DELAY = 300
CHAT: Message = {"chat": {"text": "Hello"}}
OPENING_ORDERS = 200
PIPELINED = 100
PIPELINE_REPEATS = 9
TWINS_HEAD = [
    "",
    "Trials to train, and to test",
    "Accuracy, %",
    "Median wait with less hidden, ms",
    "With more, ms",
]
WAIT_COLUMNS = {"p50_ms": "p50, ms", "p99_ms": "p99, ms"}


def tell_apart(
    bench: Bench, pair: trials.Twins, is_delayed: bool
) -> tuple[list[str], Target | None]:
    name = f"{pair.name}, {'with the delay' if is_delayed else 'delay off'}"
    progress(f"timing: {name}")
    half = pair.test_trials if is_delayed else TEST_TRIALS_WITHOUT_DELAY
    with program.new_server(bench, settings={} if is_delayed else NO_DELAY) as server:
        played = complete(trials.play(server, pair, half))
    # Alternate trials, so that a slow spell of the machine falls on both halves.
    percent = 100 * classifier.accuracy(played[::2], played[1::2])
    waits = (
        statistics.median(ms for each in played if each.has_more == twin for ms in each.waits_ms)
        for twin in (False, True)
    )
    row = [name, f"{half:,}", number(percent), *map(number, waits)]
    if is_delayed:
        return row, Target(f"Told apart: {name}", percent, "at most", 55, "%")
    if not pair.shows_without_delay:
        return row, None
    return row, Target(f"Told apart: {name}", percent, "at least", 90, "%")


async def slowest_opening(server: Server) -> tuple[str, Figures]:
    listed = json.loads(program.request(server, "/v1/scenarios", server.token))["scenarios"]
    games = {each["name"]: create_game(server, "", f"?scenario={each['name']}") for each in listed}

    async def chat(name: str) -> tuple[str, Figures]:
        game = games[name]
        async with seated(server.address, game, next(iter(game.tokens))) as link:
            waits = [await ms_for(link.order(CHAT)) for _ in range(OPENING_ORDERS)]
        centiles = statistics.quantiles(waits, n=100, method="inclusive")
        return name, {"p50_ms": centiles[49], "p99_ms": centiles[98]}

    return max(await asyncio.gather(*map(chat, games)), key=lambda each: each[1]["p50_ms"])


async def pipelined_ms(server: Server, orders: int) -> float:
    async with seated(server.address, create_game(server, duel()), "blue") as link:
        waits = [await ms_for(link.pipeline([CHAT] * orders)) for _ in range(PIPELINE_REPEATS)]
    return statistics.median(waits)


def cost_of_the_delay(bench: Bench) -> tuple[Table, list[Target]]:
    progress("timing: waits with the delay")
    with program.new_server(bench) as server:
        scenario, slowest = complete(slowest_opening(server))
        one, many = (complete(pipelined_ms(server, orders)) for orders in (1, PIPELINED))
    figures = {
        f"An order in the slowest opening, {scenario}": slowest,
        "One order": {"p50_ms": one},
        f"{PIPELINED} pipelined orders": {"p50_ms": many},
    }
    return figures_table("Waits with the delay", figures, WAIT_COLUMNS), [
        Target("p50 of an order in the slowest opening", slowest["p50_ms"], "at most", 50, "ms"),
        Target(f"{PIPELINED} pipelined orders, against one", many / one, "at most", 10),
    ]


def measure(bench: Bench) -> Findings:
    told = [tell_apart(bench, pair, delayed) for pair in twins.ALL for delayed in (True, False)]
    waits, wait_targets = cost_of_the_delay(bench)
    return Findings(
        Table(
            "Twin games, told apart by one player's timings", TWINS_HEAD, [row for row, _ in told]
        ),
        [target for _, target in told if target] + wait_targets,
        [waits],
    )
