"""Play and metrics through HAProxy, while nodes and their database come and go."""

import asyncio
import contextlib
import http.client
import itertools
import json
import random
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from cluster import Cluster, metric, wait_until
from support import DUEL, PROGRAM, asynchronous, check_view
from vedette import Client
from vedette.v1.order_pb2 import Chat, EndPhase, Order
from vedette.v1.query_pb2 import AskReplay, Query

GAMES = 100
LONG_DUEL = DUEL.replace("turns = 2", "turns = 60")
LEASE_SECONDS = 5
LONGEST_TAKEOVER_SECONDS = 10


@pytest.fixture
def cluster(tmp_path):
    with contextlib.ExitStack() as cleanup:
        # Not in tmp_path, which only this user may enter.
        database_folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        yield Cluster(tmp_path, database_folder, cleanup)


class Game:
    def __init__(self, cluster, number):
        query = "?bot=red" if number % 4 == 0 else ""
        created = json.loads(cluster.ask("POST", f"/v1/games{query}", LONG_DUEL))
        self.id = created["gameId"]
        self.links = [seat["url"] for seat in created["seats"] if seat["name"] != "referee"]
        self.random = random.Random(number)
        self.answer_times = []
        self.is_hurried = False

    async def play(self, link):
        answers = []
        async with Client(link) as client:
            while await client.wait_for_turn():
                order = await self.choose(client)
                order.id = str(len(answers))
                answers.append(await client.order(order))
                self.answer_times.append(time.monotonic())
            await check_view(client)
            replay = (await client.query(Query(replay=AskReplay()))).transcript
        assert not replay.more
        assert [update for update in replay.updates if update.order_id] == answers

    async def choose(self, client):
        moves = []
        if not self.is_hurried:
            await asyncio.sleep(self.random.uniform(0.2, 0.5))
            moves = [each for each in (await client.legal_orders()).orders if each.HasField("move")]
        has_moved_enough = not moves or self.random.random() < 0.15
        return Order(end_phase=EndPhase()) if has_moved_enough else self.random.choice(moves)

    def longest_wait_since(self, start):
        times = [start, *(each for each in self.answer_times if each > start)]
        return max(later - earlier for earlier, later in itertools.pairwise(times))


async def all_play_on(games):
    now = time.monotonic()
    while not all(game.answer_times[-2:-1] > [now] for game in games):
        assert time.monotonic() < now + 60, "a game has stopped"
        await asyncio.sleep(0.1)


async def inject_faults(cluster, games):
    """Returns, for each fault, the longest that any game waited for an answer."""
    waits = {}
    killed, paused, steady = cluster.nodes

    @contextlib.asynccontextmanager
    async def event(name):
        start = time.monotonic()
        yield
        await all_play_on(games)
        waits[name] = max(game.longest_wait_since(start) for game in games)

    await all_play_on(games)
    shares = [metric(node, "vedette_open_games") for node in cluster.nodes]
    assert sum(shares) == GAMES
    assert min(shares) > 0

    async with event("a node is killed"):
        killed.process.kill()
    async with event("a node is paused"):
        paused.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(LEASE_SECONDS + 2)
    assert metric(steady, "vedette_open_games") == GAMES
    async with event("it resumes"):
        paused.process.send_signal(signal.SIGCONT)
        await asyncio.sleep(3)
    async with event("a node is added"):
        added = await asyncio.to_thread(cluster.add_node)
        await asyncio.sleep(3)
        # A game stays where it is until someone connects.
        for game in games:
            async with Client(game.links[0]):
                pass
    assert metric(added, "vedette_orders_total") > 0
    assert metric(steady, "vedette_games_moved_total") > 0
    async with event("the database is down for 4 s"):
        cluster.postgres.crash()
        await asyncio.sleep(4)
        cluster.postgres.start()

    for game in games:
        game.is_hurried = True
    return waits


def verify(database, game):
    return json.loads(
        subprocess.check_output([PROGRAM, "verify", game, "--json", "--db", database])
    )


@asynchronous
async def test_every_game_ends_whole_whatever_fails(cluster):
    games = [Game(cluster, number) for number in range(GAMES)]
    players = [game.play(link) for game in games for link in game.links]
    waits, *_ = await asyncio.gather(inject_faults(cluster, games), *players)

    for name, seconds in waits.items():
        print(f"\nWhen {name}, no game waits over {seconds:.1f} s.", end="")
    del waits["the database is down for 4 s"]
    assert max(waits.values()) < LONGEST_TAKEOVER_SECONDS
    for game in games:
        report = verify(cluster.postgres.url, game.id)
        assert report["verified"]
        assert report["finished"]
        if len(game.links) == 2:
            assert report["orders"] == len(game.answer_times)


def mark(node, number):
    """Has a node carry out that many orders, by which its metrics can be told."""

    async def give_orders():
        async with Client(node.host(scenario=DUEL)["blue"]) as client:
            for _ in range(number):
                await client.order(Order(chat=Chat(text="here")))

    asyncio.run(give_orders())


def test_metrics_come_from_the_node_that_is_named(cluster):
    # One connection, as Prometheus keeps, so that no answer depends on the one before.
    connection = http.client.HTTPConnection(cluster.address, timeout=60)
    cluster.cleanup.callback(connection.close)

    def scrape(path, token="admin"):
        """The node that answered, or else the status."""
        connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})
        answer = connection.getresponse()
        found = re.search(rb"^vedette_orders_total (\d+)", answer.read(), re.MULTILINE)
        return f"node{int(found[1])}" if found else answer.status

    for number, node in enumerate(cluster.nodes, 1):
        mark(node, number)
    for name in ["node1", "node2", "node3"] * 2:
        assert scrape(f"/metrics/{name}") == name
        assert scrape("/metrics") == "node1"
    assert scrape("/metrics/node2?a=b") == "node2"
    assert scrape("/metrics/node2", token="wrong") == 401
    for name in ["node4", "node9", "", "/", "/node2", "node2/more", "NODE2"]:
        assert scrape(f"/metrics/{name}") == 503, name

    mark(cluster.add_node(), 4)
    wait_until(lambda: scrape("/metrics/node4") == "node4", "the new node has no metrics")
    assert scrape("/metrics") == "node1"

    # Or HAProxy might try the connection that it has kept to the node, and then just hang up.
    connection.close()
    cluster.nodes[0].process.kill()
    cluster.nodes[0].process.wait()
    assert scrape("/metrics/node1") == 503
    cluster.wait_for_haproxy("metrics/node1 is DOWN")
    assert scrape("/metrics/node1") == 503
    assert [scrape("/metrics") for _ in range(4)] == ["node2"] * 4

    cluster.postgres.crash()
    cluster.wait_for_haproxy("games/node3 is DOWN")
    assert cluster.nodes[2].ask("GET", "/readyz")[0] == 503
    assert scrape("/metrics/node3") == "node3"
