"""The fold gives the views in tests/vectors/fold.json, as the server's and the web client's do."""

import json
from pathlib import Path

import pytest
from google.protobuf.json_format import ParseDict

from vedette import apply_update
from vedette.v1.event_pb2 import Event, Update
from vedette.v1.view_pb2 import Snapshot

VECTORS = json.loads((Path(__file__).parents[2] / "vectors/fold.json").read_text())


def snapshot_of(fields):
    return ParseDict({"turn": {}, **fields}, Snapshot())


def updates_of(vector):
    return [ParseDict(fields, Update()) for fields in vector["updates"]]


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_updates_fold_to_the_expected_view(vector):
    view = snapshot_of(vector["before"])
    for update in updates_of(vector):
        is_new = update.sequence > view.sequence
        assert apply_update(view, update) == is_new
    assert view == snapshot_of(vector["after"])


def test_the_vectors_use_every_kind_of_event():
    updates = [update for vector in VECTORS for update in updates_of(vector)]
    used = {event.WhichOneof("kind") for update in updates for event in update.events}
    assert {field.name for field in Event.DESCRIPTOR.fields} - used == set()
