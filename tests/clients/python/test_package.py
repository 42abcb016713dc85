"""What the wheel holds when it is built without the engine."""

import pickle
from importlib import import_module
from importlib.resources import files

from support import ROOT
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
