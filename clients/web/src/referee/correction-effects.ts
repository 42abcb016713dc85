// What each of a review's corrections does to the board, and to what a seat will be told.

import type { Place } from "#wire/board";
import type { Order } from "#wire/order";
import type { Transcript } from "#wire/query";
import { type EditUnit, SightRuling } from "#wire/referee";
import { FaceSchema, type Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { create } from "@bufbuild/protobuf";
import { listed, sideName, spaced, titled, unitName } from "../game/format";
import type { LogLine } from "../game/log-line";
import { narrate } from "../game/narrate";
import { type Board, samePlace } from "../map/board";
import type { Tone } from "../map/callouts";
import { changesBetween, changeText, unitOutline, whereabouts } from "./unit-changes";

export interface Effect {
  orderId: string;
  title: string;
  details: string[];
  marks: { at: Place | undefined; from?: Place; tone: Tone }[];
}

function edited(unit: Unit, edit: EditUnit): Unit {
  const { traits, markers, shownMarkers, factors, ...plain } = edit;
  const face = edit.face ?? unit.face;
  const printed = edit.face === undefined ? undefined : unit.faces[face];
  const faces = [...unit.faces];
  if (factors !== undefined) faces[face] = { ...(faces[face] ?? create(FaceSchema)), factors };
  const set = Object.entries<unknown>(plain).filter(([, value]) => value !== undefined);
  return {
    ...unit,
    strength: printed?.strength ?? unit.strength,
    movement: printed?.movement ?? unit.movement,
    ...Object.fromEntries(set),
    ...(edit.at && unit.inTray && { inTray: false, arrives: 0 }),
    $typeName: unit.$typeName,
    traits: traits?.names ?? unit.traits,
    markers: markers?.names ?? unit.markers,
    shownMarkers: shownMarkers?.names ?? unit.shownMarkers,
    faces,
  };
}

const rulingNames: Record<SightRuling, string> = {
  [SightRuling.UNSPECIFIED]: "what the rules allow",
  [SightRuling.REVEAL]: "all of it",
  [SightRuling.HIDE]: "nothing of it",
};

const markOf = (unit: Unit | undefined, tone: Tone): Effect["marks"] =>
  unit && !unit.inTray ? [{ at: unit.at, tone }] : [];

/** The board as the corrections so far leave it, since each applies on top of those before. */
class Ledger {
  private readonly units: Map<string, Unit>;
  private readonly conditions: Map<string, string>;
  private readonly rulings: Map<string, SightRuling>;

  constructor(
    private readonly view: Snapshot,
    private readonly board: Board,
  ) {
    this.units = new Map(view.units.map((unit) => [unit.id, unit]));
    this.conditions = new Map(view.turn?.conditions.map(({ name, value }) => [name, value]));
    this.rulings = new Map(
      view.desk?.rulings.map(({ unit, side, ruling }) => [`${side}\n${unit}`, ruling]),
    );
  }

  apply({ case: kind, value }: Order["kind"]): Omit<Effect, "orderId"> {
    const { board, view } = this;
    switch (kind) {
      case "editUnit":
        return this.edit(value);
      case "destroy":
      case "remove": {
        const gone = value.units.flatMap((id) => this.units.get(id) ?? []);
        const fate =
          kind === "destroy" ? "destroyed" : value.toTray ? "the tray" : "out of the game";
        return {
          title: `${titled(kind)} ${listed(value.units.map((id) => this.nameOf(id)))}`,
          details: gone.map((unit) => `${unitName(unit)}: ${whereabouts(board, unit)} → ${fate}`),
          marks: gone.flatMap((unit) => markOf(unit, "removed")),
        };
      }
      case "addUnit": {
        const { unit } = value;
        if (unit) this.units.set(unit.id, unit);
        return {
          title: `Add ${this.nameOf(unit?.id ?? "")}`,
          details: unit
            ? [`${sideName(view.briefing, unit.side)}, ${unitOutline(board, unit)}`]
            : [],
          marks: markOf(unit, "added"),
        };
      }
      case "setConditions": {
        const details = value.conditions.map(({ name, value: to }) => {
          const from = spaced(this.conditions.get(name) ?? "none");
          this.conditions.set(name, to);
          return changeText({ field: titled(name), from, to: spaced(to) });
        });
        return { title: "Set the conditions", details, marks: [] };
      }
      case "ruleOnSight": {
        const key = `${value.side}\n${value.unit}`;
        const from = rulingNames[this.rulings.get(key) ?? SightRuling.UNSPECIFIED];
        const field = `${sideName(view.briefing, value.side)} sees`;
        this.rulings.set(key, value.ruling);
        return {
          title: `Rule on the sight of ${this.nameOf(value.unit)}`,
          details: [changeText({ field, from, to: rulingNames[value.ruling] })],
          marks: markOf(this.units.get(value.unit), "changed"),
        };
      }
      default:
        return { title: "A correction", details: [], marks: [] };
    }
  }

  private nameOf(id: string): string {
    const unit = this.units.get(id);
    return unit ? unitName(unit).trim() : id;
  }

  private edit(edit: EditUnit): Omit<Effect, "orderId"> {
    const title = `Change ${this.nameOf(edit.id)}`;
    const before = this.units.get(edit.id);
    if (!before) return { title, details: [], marks: [] };
    const after = edited(before, edit);
    this.units.set(edit.id, after);
    const stays = samePlace(before.at, after.at);
    const details = changesBetween(this.board, before, after).map(changeText);
    if (edit.at && stays) details.push(`It stays at ${this.board.nameOf(edit.at)}`);
    if (edit.strength === before.strength) details.push(`It keeps strength ${before.strength}`);
    const from = stays || before.inTray ? undefined : before.at;
    return { title, details, marks: markOf(after, "changed").map((mark) => ({ ...mark, from })) };
  }
}

export function effectsOf(view: Snapshot, board: Board): Effect[] {
  const corrections = view.desk?.corrections ?? [];
  if (corrections.length === 0) return [];
  const ledger = new Ledger(view, board);
  return corrections.map(({ id, kind }) => ({ orderId: id, ...ledger.apply(kind) }));
}

export interface Draft {
  view: Snapshot;
  lines: LogLine[];
}

/** A draft's opening may have no briefing, so it takes that of `now`. */
export function drafted({ opening, updates }: Transcript, now: Snapshot): Draft {
  const lines: LogLine[] = [];
  const start: Snapshot = { ...(opening ?? now), briefing: now.briefing };
  return { view: updates.reduce((view, update) => narrate(view, update, lines), start), lines };
}

/** The lines of `draft`, less one for each that `other` has. */
function linesOnlyIn(draft: Draft, other: Draft): string[] {
  const counts = new Map<string, number>();
  for (const { text } of other.lines) counts.set(text, (counts.get(text) ?? 0) + 1);
  return draft.lines.flatMap(({ text }) => {
    const left = counts.get(text) ?? 0;
    counts.set(text, left - 1);
    return left > 0 ? [] : text;
  });
}

export interface Difference {
  /** Told only with the correction, and only without it. */
  gained: string[];
  lost: string[];
  /** The log may be silent on a change to a counter. */
  countersDiffer: boolean;
}

export function differenceOf(withIt: Draft, without: Draft): Difference {
  const counters = ({ view }: Draft): string => JSON.stringify([view.units, view.contacts], plain);
  const plain = (_: string, value: unknown): unknown =>
    typeof value === "bigint" ? String(value) : value;
  return {
    gained: linesOnlyIn(withIt, without),
    lost: linesOnlyIn(without, withIt),
    countersDiffer: counters(withIt) !== counters(without),
  };
}
