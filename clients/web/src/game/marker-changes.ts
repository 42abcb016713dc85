// The markers that the seat's units gain and lose in one update, as sentences.

import type { Rules } from "#wire/briefing";
import type { Event } from "#wire/event";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { listed, spaced, unitName } from "./format";
import { spanAt, type Told } from "./log-line";
import { unitIn } from "./unit-index";

const builtInStates = new Map([
  ["digging", "digging in"],
  ["fieldwork", "dug in"],
]);

/** To follow "is now", such as "hiding" or "marked “searchlight”". */
export function stateOf(marker: string): string {
  const words = builtInStates.get(marker) ?? spaced(marker);
  const isPlain = /^(?!un)\w+(ed|ing|den)$|^(in|on|at|under) | in$/.test(words);
  return isPlain ? words : `marked “${words}”`;
}

interface MarkerKind {
  /** It comes off by the clock, which is no news. */
  passes: boolean;
  /** The rule file's sentence. */
  text: string;
}

const kindsByRules = new WeakMap<Rules, Map<string, MarkerKind>>();

/** Those worth a line. That leaves out any that only takes over from another as that runs out. */
function kindsIn(rules: Rules): Map<string, MarkerKind> {
  const known = kindsByRules.get(rules);
  if (known) return known;
  const settings = new Map(rules.settings.map(({ name, value }) => [name, value]));
  const heirs = [...settings].flatMap(([name, value]) => (name.endsWith(".then") ? value : []));
  const kinds = new Map<string, MarkerKind>();
  for (const name of builtInStates.keys()) kinds.set(name, { passes: false, text: "" });
  for (const { name, text, builtIn } of rules.markerMeanings) {
    const passes = /next-turn|end-of-|answered/.test(settings.get(`marker.${name}.until`) ?? "");
    if (!builtIn && !heirs.includes(name)) kinds.set(name, { passes, text });
  }
  kindsByRules.set(rules, kinds);
  return kinds;
}

interface Change {
  marker: string;
  isGained: boolean;
}

export class MarkerChanges {
  private readonly changes = new Map<string, { unit: Unit; now: string[]; index: number }>();
  /** Each marker and unit that the line of an action or a move has told. */
  private readonly told = new Set<string>();
  private readonly kinds: Map<string, MarkerKind> | undefined;

  constructor(private readonly rules: Rules | undefined) {
    this.kinds = rules && kindsIn(rules);
  }

  note({ case: kind, value }: Event["kind"], view: Snapshot, index: number): void {
    if (kind === "notice" && value.kind.case === "acted") {
      const { action, units } = value.kind.value;
      const marks = this.rules?.actions.find(({ name }) => name === action)?.marks;
      for (const id of units) this.told.add(`${marks ?? ""} ${id}`);
    }
    if (kind !== "unitChanged") return;
    const unit = this.changes.get(value.id)?.unit ?? unitIn(view, value.id);
    if (unit) this.changes.set(value.id, { unit, now: value.markers, index });
  }

  /** The passing markers that a unit has gained, such as "running". Its move's line tells them. */
  takeGait(id: string): string[] {
    const gait = this.changesOf(id)
      .map(({ marker }) => marker)
      .filter((marker) => this.kinds?.get(marker)?.passes);
    for (const marker of gait) this.told.add(`${marker} ${id}`);
    return gait.map(spaced);
  }

  /** Units with the same change share a line. */
  lines(view: Snapshot): Told[] {
    const groups = new Map<string, Change & { units: Unit[]; index: number }>();
    for (const [id, { index }] of this.changes) {
      const unit = unitIn(view, id);
      if (!unit) continue;
      for (const change of this.changesOf(id)) {
        const key = JSON.stringify(change);
        if (!groups.get(key)?.units.push(unit))
          groups.set(key, { ...change, units: [unit], index });
      }
    }
    return [...groups.values()].map(({ marker, isGained, units, index }) => {
      const { passes = false, text = "" } = this.kinds?.get(marker) ?? {};
      const who = `${listed(units.map(unitName))} ${units.length > 1 ? "are" : "is"}`;
      const meaning = isGained && text && units.length === 1 ? ` ${text}` : "";
      return {
        kind: passes ? "move" : "report",
        topic: passes ? undefined : "report",
        text: `${who} ${isGained ? "now" : "no longer"} ${stateOf(marker)}.${meaning}`,
        at: units[0]?.at,
        span: spanAt(index),
      };
    });
  }

  private changesOf(id: string): Change[] {
    const { unit, now = [] } = this.changes.get(id) ?? {};
    const old = unit?.markers ?? [];
    const isUntold = (marker: string): boolean =>
      !!this.kinds?.has(marker) && !this.told.has(`${marker} ${id}`);
    const isMissed = (marker: string): boolean =>
      this.kinds?.get(marker)?.passes === false &&
      !(marker === "digging" && now.includes("fieldwork"));
    return [
      ...now
        .filter((marker) => !old.includes(marker) && isUntold(marker))
        .map((marker) => ({ marker, isGained: true })),
      ...old
        .filter((marker) => !now.includes(marker) && isMissed(marker))
        .map((marker) => ({ marker, isGained: false })),
    ];
  }
}
