"""A seat's view, and how updates change it, as event.proto lays down."""

from collections.abc import Callable
from operator import attrgetter
from typing import TypeVar

from google.protobuf.internal.containers import RepeatedCompositeFieldContainer
from google.protobuf.message import Message

from vedette.v1.board_pb2 import Hazard
from vedette.v1.contact_pb2 import Contact
from vedette.v1.desk_pb2 import REVIEW_WAITING
from vedette.v1.event_pb2 import FATE_OUT_OF_SIGHT, ContactLost, Event, UnitChanged, Update
from vedette.v1.free_play_pb2 import Edit
from vedette.v1.unit_pb2 import Unit
from vedette.v1.view_pb2 import Snapshot

_LONGEST_LOG = 200
_MOST_EDITS = 20
_MOST_LETTERS = 200
_M = TypeVar("_M", bound=Message)


def is_awaited(view: Snapshot) -> bool:
    """Whether the game waits for the seat whose view this is."""
    seat = view.briefing.seat
    if view.HasField("result"):
        return False
    if not seat.side:
        return view.desk.review == REVIEW_WAITING or len(view.desk.pending) > 0
    done = [*view.ready, *view.turn.retired, *(each.seat for each in view.waiting)]
    return view.turn.side in ("", seat.side) and not view.turn.paused and seat.name not in done


def apply_update(view: Snapshot, update: Update) -> bool:
    """Changes the view in place. False if it had that update already."""
    if update.sequence <= view.sequence:
        return False
    for event in update.events:
        _apply_to_units(view, event)
        _apply_to_contacts(view, event)
        _apply_to_turn(view, event)
        _apply_to_post(view, event)
        _apply_to_the_rest(view, event)
    view.sequence = update.sequence
    return True


def _remove(items: "RepeatedCompositeFieldContainer[_M]", matches: Callable[[_M], bool]) -> None:
    for index, item in enumerate(items):
        if matches(item):
            del items[index]
            return


def _replace_or_add(
    items: "RepeatedCompositeFieldContainer[_M]", item: _M, matches: Callable[[_M], bool]
) -> None:
    known = next(filter(matches, items), None)
    (items.add() if known is None else known).CopyFrom(item)


def _find_or_add_unit(view: Snapshot, unit_id: str) -> Unit:
    for unit in view.units:
        if unit.id == unit_id:
            return unit
    return view.units.add(id=unit_id)


def _find_contact(view: Snapshot, contact_id: int) -> Contact:
    return next(contact for contact in view.contacts if contact.id == contact_id)


def _apply_loss(view: Snapshot, unit: Unit, loss: int) -> None:
    if loss == 0:
        return
    unit.strength -= loss
    losses = next((each for each in view.losses if each.side == unit.side), None)
    (view.losses.add(side=unit.side) if losses is None else losses).strength += loss


def _change_unit(unit: Unit, change: UnitChanged) -> None:
    unit.markers[:] = change.markers
    unit.movement_left = change.movement_left
    unit.top_rank = change.top_rank
    unit.attempts = change.attempts
    unit.facing = change.facing
    unit.stirred = change.stirred
    unit.waypoint = change.waypoint
    unit.ClearField("target")
    if change.HasField("target"):
        unit.target.CopyFrom(change.target)


def _amend_desk(view: Snapshot, event: Event) -> None:
    notes = event.notes_changed
    for change in notes.memories:
        if change.removes:
            del view.desk.memories[change.index]
        if change.HasField("memory"):
            view.desk.memories.insert(change.index, change.memory)
    for index in reversed(range(len(view.desk.plumes))):
        if view.desk.plumes[index].last_turn < notes.plumes_spent_before:
            del view.desk.plumes[index]
    view.desk.plumes.extend(notes.new_plumes)
    if view.desk.ByteSize() == 0:
        view.ClearField("desk")


def _apply_to_units(view: Snapshot, event: Event) -> None:
    match event.WhichOneof("kind"):
        case "unit_moved":
            unit = _find_or_add_unit(view, event.unit_moved.id)
            unit.at.CopyFrom(event.unit_moved.to)
            unit.movement_left = event.unit_moved.movement_left
        case "unit_changed":
            _change_unit(_find_or_add_unit(view, event.unit_changed.id), event.unit_changed)
        case "unit_hit":
            _apply_loss(view, _find_or_add_unit(view, event.unit_hit.id), event.unit_hit.loss)
        case "unit_destroyed":
            unit = _find_or_add_unit(view, event.unit_destroyed.id)
            _apply_loss(view, unit, unit.strength)
            _remove(view.units, lambda each: each.id == event.unit_destroyed.id)
        case "unit_placed":
            _find_or_add_unit(view, event.unit_placed.id).CopyFrom(event.unit_placed)
        case "unit_removed":
            _remove(view.units, lambda each: each.id == event.unit_removed)
        case "march_changed":
            for unit_id in event.march_changed.units:
                unit = _find_or_add_unit(view, unit_id)
                unit.ClearField("march")
                if event.march_changed.HasField("march"):
                    unit.march.CopyFrom(event.march_changed.march)


def _lose_contact(view: Snapshot, lost: ContactLost) -> None:
    if lost.fate == FATE_OUT_OF_SIGHT:
        view.last_known.add(
            contact=_find_contact(view, lost.id), turn=lost.turn, seen_leaving=lost.seen_leaving
        )
        view.last_known.sort(key=lambda mark: mark.contact.id)
    _remove(view.contacts, lambda each: each.id == lost.id)


def _apply_to_contacts(view: Snapshot, event: Event) -> None:
    match event.WhichOneof("kind"):
        case "contact_found":
            view.contacts.append(event.contact_found.contact)
            view.last_contact_id = event.contact_found.contact.id
        case "contact_moved":
            _find_contact(view, event.contact_moved.id).at.CopyFrom(event.contact_moved.to)
        case "contact_changed":
            contact = event.contact_changed.contact
            _find_contact(view, contact.id).CopyFrom(contact)
        case "contact_lost":
            _lose_contact(view, event.contact_lost)
        case "last_known_cleared":
            _remove(view.last_known, lambda mark: mark.contact.id == event.last_known_cleared.id)
        case "clouds_changed":
            del view.clouds[:]
            view.clouds.extend(event.clouds_changed.clouds)
        case "looks_changed":
            _remove(view.looks, lambda each: each.side == event.looks_changed.side)
            if event.looks_changed.left > 0:
                view.looks.append(event.looks_changed)


def _reset(view: Snapshot, earlier: Snapshot) -> None:
    briefing = view.briefing if view.HasField("briefing") else None
    kept = Snapshot(briefing=briefing, log=view.log, consents=view.consents)
    view.CopyFrom(earlier)
    view.ClearField("briefing")
    del view.log[:]
    del view.consents[:]
    view.MergeFrom(kept)


def _apply_to_turn(view: Snapshot, event: Event) -> None:
    match event.WhichOneof("kind"):
        case "phase_began":
            view.turn.CopyFrom(event.phase_began)
            del view.ready[:]
            del view.edits[:]
        case "turn_changed":
            view.turn.CopyFrom(event.turn_changed)
        case "seat_ready":
            view.ready.append(event.seat_ready)
        case "waiting_changed":
            _remove(view.waiting, lambda each: each.seat == event.waiting_changed.seat)
            if event.waiting_changed.until > 0:
                view.waiting.append(event.waiting_changed)
        case "order_sealed":
            view.sealed.append(event.order_sealed)
        case "order_unsealed":
            wanted = (event.order_unsealed.seat, event.order_unsealed.order_id)
            _remove(view.sealed, lambda each: (each.seat, each.order.id) == wanted)
        case "game_ended":
            view.result.SetInParent()
            view.result.CopyFrom(event.game_ended)
        case "reset":
            _reset(view, event.reset)


def _apply_to_post(view: Snapshot, event: Event) -> None:
    match event.WhichOneof("kind"):
        case "letter_filed":
            view.letters.append(event.letter_filed)
            del view.letters[:-_MOST_LETTERS]
        case "enclosure_read":
            # The field's name is a keyword.
            writer = attrgetter("from")
            read = event.enclosure_read
            _replace_or_add(view.enclosures, read, lambda each: writer(each) == writer(read))
        case "staff_changed":
            staff = event.staff_changed
            _replace_or_add(view.staffs, staff, lambda each: each.seat == staff.seat)
        case "courier_changed":
            courier = event.courier_changed
            _replace_or_add(view.couriers, courier, lambda each: each.id == courier.id)
        case "courier_rode":
            rider = next(each for each in view.couriers if each.id == event.courier_rode.id)
            rider.progress.CopyFrom(event.courier_rode.progress)
        case "courier_gone":
            _remove(view.couriers, lambda each: each.id == event.courier_gone.id)


def _is_same_hazard(one: Hazard, other: Hazard) -> bool:
    return (one.side, one.at, one.name) == (other.side, other.at, other.name)


def _undo_edit(view: Snapshot, undone: Edit) -> None:
    own = [index for index, edit in enumerate(view.edits) if edit.seat == undone.seat]
    if own:
        del view.edits[own[-1]]
    for losses in view.losses:
        if losses.side == undone.side:
            losses.strength -= min(losses.strength, undone.loss)
    _remove(view.losses, lambda each: each.strength == 0)


def _apply_to_the_rest(view: Snapshot, event: Event) -> None:
    match event.WhichOneof("kind"):
        case "notice":
            view.log.append(event.notice)
            del view.log[:-_LONGEST_LOG]
        case "consent_changed":
            _remove(view.consents, lambda each: each.side == event.consent_changed.side)
            if event.consent_changed.terms.consent:
                view.consents.append(event.consent_changed)
        case "desk_changed":
            view.ClearField("desk")
            if event.desk_changed.ByteSize() > 0:
                view.desk.CopyFrom(event.desk_changed)
        case "notes_changed":
            _amend_desk(view, event)
        case "hazard_placed":
            placed = event.hazard_placed
            _replace_or_add(view.hazards, placed, lambda each: _is_same_hazard(each, placed))
        case "hazard_removed":
            _remove(view.hazards, lambda each: _is_same_hazard(each, event.hazard_removed))
        case "edited":
            view.edits.append(event.edited)
            del view.edits[:-_MOST_EDITS]
        case "edit_undone":
            _undo_edit(view, event.edit_undone)
