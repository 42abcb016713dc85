// What the referee did to the post, which nobody was told of during play.

import { type Courier, LetterFate } from "#wire/desk";
import type { Event, Update } from "#wire/event";
import type { Snapshot } from "#wire/view";
import { addressOf, courierIn, tamperingWith } from "../game/courier-lines";
import { listed, seatName } from "../game/format";
import { refereeName } from "../game/seat-context";
import type { Tone } from "../map/callouts";
import type { Found } from "./audit";

/** A letter that arrives in the course of play comes with a ride, a move or a new phase. */
const ofHandling: Event["kind"]["case"][] = [
  "courierChanged",
  "courierGone",
  "letterFiled",
  "waitingChanged",
];

function entryFor(courier: Courier, text: string, tone: Tone, details: string[] = []): Found {
  const mark = { at: courier.progress?.at, tone, caption: "letter" };
  return { kind: "post", who: refereeName, text, details, mark };
}

function changeEntry(before: Snapshot, courier: Courier): Found[] {
  const [old, address] = [courierIn(before, courier.id), addressOf(before, courier)];
  const [was, text = ""] = [old?.letter?.text, courier.letter?.text];
  if (!old)
    return courier.forged ? [entryFor(courier, `forged a letter ${address}`, "added", [text])] : [];
  const changes = tamperingWith(old, courier);
  const details = was === text ? [] : [`“${was ?? ""}” → “${text}”`];
  return changes.length > 0
    ? [entryFor(courier, `${listed(changes)} the letter ${address}`, "changed", details)]
    : [];
}

function fateEntry(before: Snapshot, courier: Courier, fate: LetterFate, update: Update): Found {
  const what = `the letter ${addressOf(before, courier)}`;
  if (fate === LetterFate.LOST) return entryFor(courier, `lost ${what}`, "removed");
  const [filed] = update.events.flatMap(({ kind }) =>
    kind.case === "letterFiled" ? kind.value : [],
  );
  const text =
    filed && filed.readBy !== filed.to
      ? `handed ${what} to ${seatName(before.briefing, filed.readBy)}`
      : `delivered ${what} at once`;
  return entryFor(courier, text, "changed");
}

export function postEntries(before: Snapshot, update: Update): Found[] {
  if (!update.events.every(({ kind }) => ofHandling.includes(kind.case))) return [];
  return update.events.flatMap(({ kind: { case: kind, value } }) => {
    if (kind === "courierChanged") return changeEntry(before, value);
    const courier = kind === "courierGone" && courierIn(before, value.id);
    const isHandled = courier && value.fate !== LetterFate.ABANDONED;
    return isHandled ? fateEntry(before, courier, value.fate, update) : [];
  });
}
