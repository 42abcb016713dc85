// All that was done by hand in a game, and so taken on trust while it was played.

import type { Hazard, Place } from "#wire/board";
import type { Event } from "#wire/event";
import type { Edit, PathTaken } from "#wire/free_play";
import { Announcement, type Notice, type Rolled } from "#wire/notice";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { fold } from "../game/fold";
import { listed, phaseName, sideName, spaced, unitName, unitsNamed } from "../game/format";
import { unitIn } from "../game/unit-index";
import { type Board, samePlace } from "../map/board";
import type { Tone } from "../map/callouts";
import { changesBetween, changeText, exact, unitOutline } from "../referee/unit-changes";
import type { History } from "./history";
import { postEntries } from "./post-audit";
import { verdictOn } from "./proof";

export type EntryKind = "edit" | "path" | "hazard" | "step" | "roll" | "post";

export interface Entry {
  kind: EntryKind;
  moment: number;
  /** The phase that it was done in. */
  when: string;
  /** A seat's name, or a side's where the record has no more. */
  who: string;
  text: string;
  details: string[];
  /** On the map. */
  mark?: { at: Place | undefined; from?: Place; tone: Tone; caption: string };
  /** Why it deserves a second look. */
  warning?: string;
  isUndone?: boolean;
}

export type Found = Omit<Entry, "moment" | "when">;

/** Costs on a table are sums of lengths, so one may be over by a hair. */
const slack = 0.005;

const editVerbs: Record<string, string> = {
  addUnit: "added",
  remove: "removed",
  destroy: "destroyed",
  split: "split",
  merge: "merged",
  bringOn: "brought on",
};

function editEntry(board: Board, { seat, kind, before, after, loss }: Edit): Found {
  const twinIn = (units: Unit[], { id }: Unit): Unit | undefined =>
    units.find((each) => each.id === id);
  const isAlone = new Set([...before, ...after].map(({ id }) => id)).size === 1;
  const details = [
    ...before.flatMap((old) => {
      const now = twinIn(after, old);
      if (!now) return `${unitName(old)}: ${unitOutline(board, old)} → gone`;
      const whose = isAlone ? "" : `${unitName(old)}. `;
      return changesBetween(board, old, now).map((change) => whose + changeText(change));
    }),
    ...after
      .filter((unit) => !twinIn(before, unit))
      .map((unit) => `${unitName(unit)}: new → ${unitOutline(board, unit)}`),
    ...(loss > 0n ? [`It counts as a loss of ${String(loss)}.`] : []),
  ];
  const [old, now] = [before, after].map((units) => units.find(({ inTray }) => !inTray));
  const isFlip = before.some((unit) => (twinIn(after, unit) ?? unit).face !== unit.face);
  const verb = editVerbs[kind] ?? (isFlip ? "flipped" : "changed");
  const tone = old && now ? "changed" : now ? "added" : "removed";
  const from = old && now && !samePlace(old.at, now.at) ? old.at : undefined;
  return {
    kind: "edit",
    who: seat,
    text: `${verb} ${listed((before.length > 0 ? before : after).map(unitName))}`,
    details,
    mark: (now ?? old) && { at: (now ?? old)?.at, from, tone, caption: verb },
  };
}

function pathEntry(board: Board, path: PathTaken, view: Snapshot): Found {
  const { units, from, to, cost, movementLeft } = path;
  const first = unitIn(view, units[0]);
  const isOver = cost > movementLeft + slack;
  const isOutOfTurn = first && view.turn?.side && view.turn.side !== first.side;
  return {
    kind: "path",
    who: first ? first.commander || first.side : "",
    text: `moved ${unitsNamed(view, units)} from ${board.nameOf(from)} to ${board.nameOf(to)}`,
    details: [
      `Cost ${exact(cost)} of the ${exact(movementLeft)} it had left${isOutOfTurn ? ", out of turn" : ""}`,
    ],
    mark: {
      at: to,
      from,
      tone: "changed",
      caption: `cost ${exact(cost)} of ${exact(movementLeft)}`,
    },
    warning: isOver ? `Over by ${exact(cost - movementLeft)}` : undefined,
  };
}

/** The record says whose a hazard is, and not who laid or lifted it. */
function hazardEntry(
  board: Board,
  hazard: Hazard,
  view: Snapshot,
  what: "laid" | "lifted" | "there from the start" | "found",
): Found {
  const { name, side, at, alarm } = hazard;
  return {
    kind: "hazard",
    who: "",
    text: `${name} of ${sideName(view.briefing, side)} at ${board.nameOf(at)}: ${what}`,
    details: alarm ? ["With an alarm"] : [],
    mark: { at, tone: what === "lifted" ? "removed" : "added", caption: `${name} ${what}` },
  };
}

/** Collects the entries of one transcript, in order. */
class Auditor {
  readonly entries: Entry[] = [];
  private readonly standing: { edit: Edit; entry: Entry }[] = [];
  private moment = 0;
  private when: string;

  constructor(
    private readonly board: Board,
    private readonly history: History,
    private readonly dice: { secret: Uint8Array | undefined; commitment: Uint8Array },
  ) {
    let view = history.opening;
    this.when = phaseName(view.briefing, view.turn);
    for (const hazard of view.hazards.filter(({ at }) => at))
      this.add(hazardEntry(board, hazard, view, "there from the start"));
    for (const [index, update] of history.updatesIn(-1, Infinity).entries()) {
      const moment = history.moments[index] ?? 0;
      if (moment !== this.moment) this.when = phaseName(view.briefing, view.turn);
      this.moment = moment;
      for (const found of postEntries(view, update)) this.add(found);
      view = fold(view, update, (event, then) => this.note(event, then));
    }
  }

  private add(found: Found): Entry {
    const entry = { ...found, moment: this.moment, when: this.when };
    this.entries.push(entry);
    return entry;
  }

  private note({ case: kind, value }: Event["kind"], view: Snapshot): void {
    const { board } = this;
    const own = view.briefing?.seat?.side;
    if (kind === "edited")
      this.standing.push({ edit: value, entry: this.add(editEntry(board, value)) });
    else if (kind === "editUndone") this.undo(value);
    else if (kind === "pathTaken") this.add(pathEntry(board, value, view));
    else if (kind === "hazardPlaced" && value.at)
      this.add(hazardEntry(board, value, view, own && own !== value.side ? "found" : "laid"));
    else if (kind === "hazardRemoved" && value.at)
      this.add(hazardEntry(board, value, view, "lifted"));
    else if (kind === "notice") this.noteNotice(value);
    else if (kind === "reset") {
      const text = `rewound the game to ${phaseName(view.briefing, value.turn)}`;
      this.add({ kind: "step", who: "referee", text, details: [] });
    }
  }

  private undo(edit: Edit): void {
    const idsOf = ({ seat, kind, before, after }: Edit): string =>
      JSON.stringify([seat, kind, [...before, ...after].map(({ id }) => id)]);
    const undone = this.standing
      .filter((each) => !each.entry.isUndone && idsOf(each.edit) === idsOf(edit))
      .at(-1);
    if (undone) undone.entry.isUndone = true;
    const { text, mark } = editEntry(this.board, edit);
    const reversed = editEntry(this.board, {
      ...edit,
      before: edit.after,
      after: edit.before,
      loss: 0n,
    });
    this.add({
      ...reversed,
      text: `undid: ${text}`,
      mark: mark && { ...(reversed.mark ?? mark), caption: "undone" },
    });
  }

  private noteNotice({ kind: { case: kind, value } }: Notice): void {
    if (kind === "rolled" && value.secret) this.add(this.rollEntry(value));
    if (kind !== "announced") return;
    const now = (): string => {
      const { briefing, turn } = this.history.at(this.moment).view;
      return phaseName(briefing, turn);
    };
    const step = (text: string): void =>
      void this.add({ kind: "step", who: value.seat, text, details: [] });
    if (value.what === Announcement.TURN_STEPPED) step(`stepped the turn on, to ${now()}`);
    else if (value.what === Announcement.TURN_STEPPED_BACK) step(`stepped back, to ${now()}`);
    else if (value.what === Announcement.CONDITIONS) {
      const set = value.conditions.map((each) => `${spaced(each.name)} to ${spaced(each.value)}`);
      step(`set ${listed(set)}`);
    }
  }

  private rollEntry(roll: Rolled): Found {
    const { seat, faces, sides, label } = roll;
    const { isSound, text } = verdictOn(roll, this.dice.secret, this.dice.commitment);
    return {
      kind: "roll",
      who: seat,
      text: `rolled ${faces.length}d${sides} in secret${label && ` (${label})`}: ${faces.join(" + ")}`,
      details: [text],
      warning: isSound === false ? "Not proved" : undefined,
    };
  }
}

/** `live` is the reader's own view, whose commitment was given before play. */
export function auditOf(board: Board, history: History, live: Snapshot): Entry[] {
  const commitment = live.briefing?.dice?.commitment ?? new Uint8Array();
  return new Auditor(board, history, { secret: live.result?.diceSecret, commitment }).entries;
}
