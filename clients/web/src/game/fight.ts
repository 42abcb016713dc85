// A combat, and which of the events after it are its effects.

import type { Place } from "#wire/board";
import type { SeenUnit } from "#wire/contact";
import type { Outcome } from "#wire/notice";
import type { Track } from "./tracks";
import type { Trail } from "./trails";

export interface Fight {
  /** Who attacked whom, and the dice. */
  heading: string;
  /** The index of its event. */
  index: number;
  at: Place | undefined;
  origins: Place[];
  /** Whose units the seat has in it. The referee has both sides'. */
  role: "attacker" | "defender" | "both";
  /** The enemy's units that an assault disclosed. */
  met?: SeenUnit[];
  outcome?: Outcome;
  /** Not if the referee has yet to rule, or nobody was there. */
  hasResult: boolean;
  /** The next attack on the same units at the same instant, which tells what came of both. */
  next?: Fight;
  trails: Trail[];
  tracks: Track[];
}

/** A combat's hold on what befalls a unit or a contact. */
export interface Claim {
  fight: Fight;
  /** It is the target, and not known to have been missed. */
  isStruck: boolean;
}

/** Combats at one instant are all told before any effect, so several may claim the same unit. */
export function yields(earlier: Claim | undefined, later: Claim): boolean {
  if (!earlier?.isStruck) return true;
  if (later.isStruck) earlier.fight.next = later.fight;
  return later.isStruck;
}
