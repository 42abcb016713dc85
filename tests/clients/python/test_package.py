"""What the wheel holds when it is built without the engine."""

import pickle
import subprocess
import sys
from importlib import import_module
from importlib.resources import files

import pytest

import vedette
from support import DUEL, ROOT
from vedette.v1.board_pb2 import Place
from vedette.v1.order_pb2 import Order


def test_each_file_of_the_schema_is_a_module_with_its_types():
    assert files("vedette").joinpath("py.typed").is_file()
    for file in (ROOT / "proto/vedette/v1").glob("*.proto"):
        module = import_module(f"vedette.v1.{file.stem}_pb2")
        assert module.DESCRIPTOR.name == f"vedette/v1/{file.name}"
        assert all(hasattr(module, name) for name in module.DESCRIPTOR.message_types_by_name)
        assert files("vedette.v1").joinpath(f"{file.stem}_pb2.pyi").is_file()


def test_a_message_can_go_to_another_process():
    order = pickle.loads(pickle.dumps(Order(move={"path": [{"hex": "0304"}]})))
    assert isinstance(order.move.path[0], Place)
    assert order.move.path[0].hex == "0304"


def test_the_socket_client_loads_no_numpy(server):
    program = """
import asyncio, sys
sys.modules["numpy"] = None
from vedette import *

async def main():
    async with Client(sys.argv[1]) as seat:
        print(await seat.wait_for_turn())

asyncio.run(main())
"""
    link = server.host(scenario=DUEL)["blue"]
    assert subprocess.check_output([sys.executable, "-c", program, link]) == b"True\n"


@pytest.mark.parametrize("name", ["Batch", "Belief", "Simulation"])
def test_the_engines_names_say_how_to_get_it(name):
    with pytest.raises(ImportError, match=r"only the socket client.*\./dev wheel"):
        getattr(vedette, name)
    assert not hasattr(vedette, name.lower() + "s")
