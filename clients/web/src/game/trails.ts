// Follows the seat's own units through one update, so that each move or loss is told once.

import type { Place } from "#wire/board";
import type { Event } from "#wire/event";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { keyOf } from "../map/board";
import { costText } from "./edits";
import { type Claim, yields } from "./fight";
import { listed, unitName } from "./format";
import { fromTo } from "./landmarks";
import { type Loss, type Span, spanAt, type Told } from "./log-line";
import { unitIn } from "./unit-index";

export interface Trail {
  /** As it was when the trail began. */
  unit: Unit;
  route: Place[];
  /** Not set once it is destroyed. */
  left: number | undefined;
  /** Not set until something has happened to it. */
  span?: Span;
  claim?: Claim;
  /** How many more of its steps are a retreat from that combat. */
  retreat: number;
}

export const lossOf = ({ unit, left }: Trail): Loss[] =>
  left === unit.strength ? [] : [{ unit, left }];

export const harmText = ({ unit, left }: Loss): string =>
  left === undefined ? "destroyed" : `weakened from ${unit.strength} to ${left}`;

/** Those with the same route are one group. */
export function together(trails: Trail[]): Trail[][] {
  const groups = new Map<string, Trail[]>();
  for (const trail of trails.filter(({ route }) => route.length > 1)) {
    const key = [trail.unit.side, ...trail.route.map(keyOf)].join(" ");
    if (!groups.get(key)?.push(trail)) groups.set(key, [trail]);
  }
  return [...groups.values()];
}

export class Trails {
  private readonly all: Trail[] = [];
  private readonly current = new Map<string, Trail>();
  /** In free play, what each unit's move cost. */
  private readonly costs = new Map<string, string>();

  /** What befalls the unit from now on is that combat's to tell. */
  claim(unit: Unit, claim: Claim, retreat: number): void {
    const old = this.current.get(unit.id);
    if (!yields(old?.span ? undefined : old?.claim, claim)) return;
    claim.fight.trails.push(this.begin(unit, claim, retreat));
  }

  /** Nothing after this is the effect of an earlier combat. */
  release(): void {
    this.current.clear();
  }

  note({ case: kind, value }: Event["kind"], view: Snapshot, index: number): void {
    if (kind === "pathTaken")
      for (const id of value.units) this.costs.set(id, costText(value.cost, value.movementLeft));
    if (kind !== "unitMoved" && kind !== "unitHit" && kind !== "unitDestroyed") return;
    const unit = unitIn(view, value.id);
    if (!unit) return;
    const old = this.current.get(unit.id);
    const movesOn = kind === "unitMoved" && old?.claim && old.retreat-- <= 0;
    const trail = old && !movesOn ? old : this.begin(unit);
    trail.span = { first: trail.span?.first ?? index, last: index };
    if (kind === "unitMoved" && value.to) trail.route.push(value.to);
    if (kind === "unitHit") trail.left = unit.strength - value.loss;
    if (kind === "unitDestroyed") trail.left = undefined;
  }

  /** All that no combat tells. `gaitOf` is how a unit was left by its move, such as "running". */
  lines(view: Snapshot, gaitOf: (id: string) => string[]): Told[] {
    const free = this.all.filter(({ claim }) => !claim);
    const moves = together(free).map((group): Told => {
      const units = group.map(({ unit }) => unit);
      const { route = [], span = spanAt(0) } = group[0] ?? {};
      const gait = listed([...new Set(units.flatMap(({ id }) => gaitOf(id)))]);
      const cost = this.costs.get(units[0]?.id ?? "");
      const how = (gait && ` (${gait})`) + (cost ? `, for ${cost}` : "");
      return {
        // Players who apply the rules themselves need to see the cost.
        kind: cost ? "edit" : "move",
        text: `${listed(units.map(unitName))} moved ${fromTo(view, route)}${how}.`,
        at: route.at(-1),
        movers: [{ route, units }],
        span: { ...span, last: group.at(-1)?.span?.last ?? span.last },
      };
    });
    const harms = free.flatMap((trail) =>
      lossOf(trail).map((loss): Told => ({
        kind: "combat",
        text: `${unitName(loss.unit)} is ${harmText(loss)}.`,
        at: trail.route.at(-1),
        losses: [loss],
        span: spanAt(trail.span?.last ?? 0),
      })),
    );
    return [...moves, ...harms];
  }

  private begin(unit: Unit, claim?: Claim, retreat = 0): Trail {
    const trail = { unit, route: unit.at ? [unit.at] : [], left: unit.strength, claim, retreat };
    this.all.push(trail);
    this.current.set(unit.id, trail);
    return trail;
  }
}
