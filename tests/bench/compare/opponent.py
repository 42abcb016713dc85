"""Red, in a process of its own, so that its moves are no work for the process that times blue."""

import asyncio
import itertools
import json
import os
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from bench import BenchError
from program import Server
from scenarios import marches
from sockets import Game, Link, Message, complete, seated


@asynccontextmanager
async def started(
    server: Server, games: Sequence[Game]
) -> AsyncIterator[Callable[[Game, int], None]]:
    """Yields a function that has red give so many moves at once in one of these games."""
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, __file__, server.address, stdin=pipe, stdout=pipe, process_group=0
    )
    requests, reports = child.stdin, child.stdout
    assert requests
    assert reports

    def tell(message: object) -> None:
        requests.write(f"{json.dumps(message)}\n".encode())

    try:
        tell({game.id: game.tokens["red"] for game in games})
        if not await reports.readline():
            raise BenchError("the opponent could not join its games")
        yield lambda game, moves: tell([game.id, moves])
        requests.close()
        if await child.wait() != 0:
            raise BenchError("the opponent could not make its moves")
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()


def hidden_moves() -> Iterator[Message]:
    """Four long moves, and then short ones.

    A poll waits behind one order at most, so some must cost more than its wait varies by. If all
    did, they would run on into the next trial.
    """
    return itertools.chain(itertools.islice(marches(6), 4), marches(0.25))


async def obey(address: str) -> None:
    requests = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(requests), sys.stdin
    )
    async with AsyncExitStack() as stack:
        links: dict[str, tuple[Link, asyncio.Lock]] = {}
        for game_id, token in json.loads(await requests.readline()).items():
            link = seated(address, Game(game_id, {"red": token}), "red")
            links[game_id] = await stack.enter_async_context(link), asyncio.Lock()
        print("ready", flush=True)

        async def move(link: Link, in_use: asyncio.Lock, moves: int) -> None:
            async with in_use:
                await link.pipeline(itertools.islice(hidden_moves(), moves))

        async with asyncio.TaskGroup() as moving:
            async for line in requests:
                game_id, moves = json.loads(line)
                if moves:
                    moving.create_task(move(*links[game_id], moves))


if __name__ == "__main__":
    # A real opponent has a machine of its own. This one must not take blue's processor between
    # blue's reading the time and its sending a poll.
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    complete(obey(sys.argv[1]))
