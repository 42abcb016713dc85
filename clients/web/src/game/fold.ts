// Applies events to a view, as event.proto specifies. Unchanged lists keep their identity, so that
// the UI can skip them.

import { create, equals } from "@bufbuild/protobuf";
import type { Hazard } from "#wire/board";
import { type Contact, LastKnownSchema } from "#wire/contact";
import { type Desk, DeskSchema, type NotesChanged } from "#wire/desk";
import { type ContactLost, type Event, Fate, type Update } from "#wire/event";
import type { Edit } from "#wire/free_play";
import type { Unit } from "#wire/unit";
import { LossesSchema, type Snapshot } from "#wire/view";
import { isSameHazard } from "./hazards";
import { copyOf, positionOf } from "./unit-index";

const longestLog = 200;
const mostEdits = 20;
const mostLetters = 200;
const emptyDesk = create(DeskSchema);

function unlessEmpty(desk: Desk): Desk | undefined {
  return equals(DeskSchema, desk, emptyDesk) ? undefined : desk;
}

/** Replaces the entry that has the same `key` as `entry`, or adds it at the end. */
function withEntry<Entry>(entries: Entry[], entry: Entry, key: keyof Entry): Entry[] {
  const old = entries.find((each) => each[key] === entry[key]);
  return old ? entries.map((each) => (each === old ? entry : each)) : [...entries, entry];
}

function amended(before: Desk | undefined, notes: NotesChanged): Desk {
  const desk = before ?? emptyDesk;
  const memories = [...desk.memories];
  for (const { index, removes, memory } of notes.memories) {
    memories.splice(index, removes ? 1 : 0, ...(memory ? [memory] : []));
  }
  const lasting = desk.plumes.filter(({ lastTurn }) => lastTurn >= notes.plumesSpentBefore);
  return { ...desk, memories, plumes: [...lasting, ...notes.newPlumes] };
}

/**
 * Ignores an update that the view already includes. `onEvent` sees each event with the view just
 * before it, which it must not keep.
 */
export function fold(
  before: Snapshot,
  update: Update,
  onEvent?: (event: Event["kind"], view: Snapshot) => void,
): Snapshot {
  if (update.sequence <= before.sequence) return before;
  const folder = new EventFolder({ ...before, sequence: update.sequence });
  for (const { kind } of update.events) {
    onEvent?.(kind, folder.view);
    folder.apply(kind);
  }
  return folder.view;
}

class EventFolder {
  private copiedUnits: Unit[] | undefined;

  constructor(public view: Snapshot) {}

  apply(event: Event["kind"]): void {
    this.applyToUnits(event);
    this.applyToContacts(event);
    this.applyToPlay(event);
    this.applyToFreePlay(event);
    this.applyToPost(event);
    this.applyToTheRest(event);
  }

  private applyToUnits({ case: kind, value }: Event["kind"]): void {
    if (kind === "unitMoved") {
      this.change(value.id, () => ({ at: value.to, movementLeft: value.movementLeft }));
    } else if (kind === "unitChanged") {
      this.change(value.id, ({ $typeName }) => ({ ...value, $typeName, target: value.target }));
    } else if (kind === "unitHit") {
      this.change(value.id, (unit) => this.applyLoss(unit, value.loss));
    } else if (kind === "unitDestroyed" || kind === "unitRemoved") {
      const id = kind === "unitRemoved" ? value : value.id;
      if (kind === "unitDestroyed") this.change(id, (unit) => this.applyLoss(unit, unit.strength));
      this.view.units = this.view.units.filter((unit) => unit.id !== id);
    } else if (kind === "unitPlaced") {
      const index = positionOf(this.view.units, value.id);
      if (index < 0) this.view.units = [...this.view.units, value];
      else this.units()[index] = value;
    } else if (kind === "marchChanged") {
      for (const id of value.units) this.change(id, () => ({ march: value.march }));
    }
  }

  private applyToContacts({ case: kind, value }: Event["kind"]): void {
    const { view } = this;
    const replace = (id: number, change: (contact: Contact) => Contact): void => {
      view.contacts = view.contacts.map((each) => (each.id === id ? change(each) : each));
    };
    if (kind === "contactFound" && value.contact) {
      view.contacts = [...view.contacts, value.contact];
      view.lastContactId = value.contact.id;
    } else if (kind === "contactMoved") {
      replace(value.id, (contact) => ({ ...contact, at: value.to }));
    } else if (kind === "contactChanged") {
      replace(value.contact?.id ?? 0, (contact) => value.contact ?? contact);
    } else if (kind === "contactLost") {
      this.lose(value);
    } else if (kind === "lastKnownCleared") {
      view.lastKnown = view.lastKnown.filter(({ contact }) => contact?.id !== value.id);
    }
  }

  private applyToPlay({ case: kind, value }: Event["kind"]): void {
    const { view } = this;
    if (kind === "phaseBegan") view.ready = [];
    if (kind === "phaseBegan" && view.edits.length > 0) view.edits = [];
    if (kind === "phaseBegan" || kind === "turnChanged") view.turn = value;
    else if (kind === "gameEnded") view.result = value;
    else if (kind === "seatReady") view.ready = [...view.ready, value];
    else if (kind === "orderSealed") view.sealed = [...view.sealed, value];
    else if (kind === "orderUnsealed") {
      view.sealed = view.sealed.filter(
        ({ seat, order }) => seat !== value.seat || order?.id !== value.orderId,
      );
    } else if (kind === "waitingChanged") {
      view.waiting = view.waiting.filter(({ seat }) => seat !== value.seat);
      if (value.until > 0) view.waiting.push(value);
    } else if (kind === "reset") {
      const { sequence, briefing, log, consents } = view;
      this.view = { ...value, sequence, briefing, log, consents };
    }
  }

  private applyToFreePlay({ case: kind, value }: Event["kind"]): void {
    const { view } = this;
    if (kind === "hazardPlaced") this.place(value);
    else if (kind === "hazardRemoved") {
      view.hazards = view.hazards.filter((each) => !isSameHazard(each, value));
    } else if (kind === "edited") view.edits = [...view.edits, value].slice(-mostEdits);
    else if (kind === "editUndone") this.undo(value);
  }

  private applyToPost({ case: kind, value }: Event["kind"]): void {
    const { view } = this;
    if (kind === "letterFiled") view.letters = [...view.letters, value].slice(-mostLetters);
    else if (kind === "enclosureRead") view.enclosures = withEntry(view.enclosures, value, "from");
    else if (kind === "staffChanged") view.staffs = withEntry(view.staffs, value, "seat");
    else if (kind === "courierChanged") view.couriers = withEntry(view.couriers, value, "id");
    else if (kind === "courierRode") {
      view.couriers = view.couriers.map((each) =>
        each.id === value.id ? { ...each, progress: value.progress } : each,
      );
    } else if (kind === "courierGone") {
      view.couriers = view.couriers.filter(({ id }) => id !== value.id);
    }
  }

  private applyToTheRest({ case: kind, value }: Event["kind"]): void {
    const { view } = this;
    if (kind === "notice") view.log = [...view.log, value].slice(-longestLog);
    else if (kind === "cloudsChanged") view.clouds = value.clouds;
    else if (kind === "deskChanged") view.desk = unlessEmpty(value);
    else if (kind === "notesChanged") view.desk = unlessEmpty(amended(view.desk, value));
    else if (kind === "consentChanged") {
      view.consents = view.consents.filter(({ side }) => side !== value.side);
      if (value.terms?.consent) view.consents.push(value);
    } else if (kind === "looksChanged") {
      view.looks = view.looks.filter(({ side }) => side !== value.side);
      if (value.left > 0) view.looks.push(value);
    }
  }

  /** A writable list of units. It is copied once per update, which may change thousands of them. */
  private units(): Unit[] {
    if (this.view.units !== this.copiedUnits) this.copiedUnits = copyOf(this.view.units);
    this.view.units = this.copiedUnits;
    return this.copiedUnits;
  }

  private change(id: string, changes: (unit: Unit) => Partial<Unit>): void {
    const index = positionOf(this.view.units, id);
    const unit = this.view.units[index];
    if (unit) this.units()[index] = { ...unit, ...changes(unit) };
  }

  private applyLoss({ side, strength }: Unit, loss: number): Partial<Unit> {
    const losses = [...this.view.losses];
    const index = losses.findIndex((each) => each.side === side);
    const total = (losses[index]?.strength ?? 0n) + BigInt(loss);
    losses[index < 0 ? losses.length : index] = create(LossesSchema, { side, strength: total });
    if (loss > 0) this.view.losses = losses;
    return { strength: strength - loss };
  }

  private place(hazard: Hazard): void {
    const hazards = [...this.view.hazards];
    const index = hazards.findIndex((each) => isSameHazard(each, hazard));
    hazards[index < 0 ? hazards.length : index] = hazard;
    this.view.hazards = hazards;
  }

  private undo({ seat, side, loss }: Edit): void {
    const { view } = this;
    const last = view.edits.map((each) => each.seat).lastIndexOf(seat);
    view.edits = view.edits.filter((_, index) => index !== last);
    view.losses = view.losses
      .map((each) => (each.side === side ? { ...each, strength: each.strength - loss } : each))
      .filter(({ strength }) => strength > 0n);
  }

  private lose({ id, fate, turn, seenLeaving }: ContactLost): void {
    const { view } = this;
    const contact = view.contacts.find((each) => each.id === id);
    view.contacts = view.contacts.filter((each) => each !== contact);
    if (fate !== Fate.OUT_OF_SIGHT) return;
    view.lastKnown = [...view.lastKnown, create(LastKnownSchema, { contact, turn, seenLeaving })];
    view.lastKnown.sort((a, b) => (a.contact?.id ?? 0) - (b.contact?.id ?? 0));
  }
}
