// Who attacked whom, in words, and which units and contacts each combat bears on.

import type { Place } from "#wire/board";
import type { Contact } from "#wire/contact";
import type { Engagement } from "#wire/desk";
import { Armor, type Combat, CombatKind, type Outcome, type Profile } from "#wire/notice";
import type { Snapshot } from "#wire/view";
import { keyOf, samePlace } from "../map/board";
import { gap } from "../map/geometry";
import { foreignContacts } from "./commanders";
import type { Fight } from "./fight";
import { listed, rounded, seenUnitName, sentences, shortContactName, unitsNamed } from "./format";
import { placed, pointOf, spotName, tableIn } from "./landmarks";
import { activities, sealsOrders } from "./seat-context";
import { seenIn } from "./stack-changes";
import type { Tracks } from "./tracks";
import type { Trails } from "./trails";
import { unitIn } from "./unit-index";

const combatNames: Record<CombatKind, string> = {
  [CombatKind.UNSPECIFIED]: "attack",
  [CombatKind.FIRE]: "fire",
  [CombatKind.OPPORTUNITY_FIRE]: "opportunity fire",
  [CombatKind.RETURN_FIRE]: "return fire",
  [CombatKind.BARRAGE]: "barrage",
  [CombatKind.ASSAULT]: "assault",
};

const armorNames: Record<Armor, string> = {
  [Armor.UNSPECIFIED]: "no armor",
  [Armor.MIXED]: "some armor",
  [Armor.ALL]: "only armor",
};

export const diceText = (dice: number[]): string =>
  dice.length > 0 ? `rolled ${dice.join(" and ")}` : "";

/** Not what befell: a unit may have less to lose, or be unable to fall back. */
export function outcomeText({ attackerLoss, defenderLoss, retreat }: Outcome): string {
  const ofDefender = listed([
    ...(defenderLoss ? [`to lose ${defenderLoss}`] : []),
    ...(retreat ? [`to fall back ${retreat}`] : []),
  ]);
  const effects = [
    ...(attackerLoss ? [`the attacker to lose ${attackerLoss}`] : []),
    ...(ofDefender ? [`the defender ${ofDefender}`] : []),
  ];
  return effects.length > 0 ? `the result calls for ${effects.join(", and ")}` : "no effect";
}

/** A density is how many of the rules' steps the target's strength reaches. */
function profileText({ density, armor }: Profile, view: Snapshot, target?: Place): string {
  const setting = view.briefing?.rules?.settings.find(
    ({ name }) => name === "combat.density_steps",
  );
  const steps = (setting?.value.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b);
  const [least, next] = [steps[density - 1], steps[density]];
  const contact = contactAt(view, target);
  const seen = contact ? seenIn(contact).reduce((sum, { strength }) => sum + strength, 0) : 0;
  const isNoNews = armor === Armor.UNSPECIFIED && seen >= (least ?? 1);
  if (isNoNews) return "";
  let strength = "";
  if (least && next) strength = next - least > 1 ? `${least} to ${next - 1}` : String(least);
  else if (least ?? next) strength = least ? `${least} or more` : `under ${next ?? 0}`;
  return `the target has ${strength && `strength ${strength}, and `}${armorNames[armor]}`;
}

/** On a table a barrage may be aimed anywhere on a base. */
function contactAt(view: Snapshot, place: Place | undefined): Contact | undefined {
  const [point, reach] = [pointOf(place), (view.briefing?.rules?.usualBase ?? 0) / 2];
  const isUnder = ({ at }: Contact): boolean => {
    const centre = pointOf(at);
    return !!point && !!centre && gap(point, centre) <= reach;
  };
  const contacts = foreignContacts(view);
  return contacts.find(({ at }) => samePlace(at, place)) ?? contacts.find(isUnder);
}

function enemyAt(view: Snapshot, place: Place | undefined, known?: string): string {
  const contact = contactAt(view, place);
  const name = known ?? (contact && shortContactName(view.briefing, contact));
  return name ? placed(name, view, place) : spotName(view, place);
}

function partiesText(combat: Combat, view: Snapshot): string {
  const { attackers, defenders, origins, target } = combat;
  const name = combatNames[combat.kind];
  const ruled = view.briefing?.rules?.refereeCombat && !combat.pending ? " is settled" : "";
  const met = listed(combat.enemy?.units.map(seenUnitName) ?? []) || undefined;
  if (attackers.length > 0)
    return `${name} by ${unitsNamed(view, attackers)} on ${enemyAt(view, target, met)}${ruled}`;
  const from = listed(
    met
      ? [
          origins[0] ? placed(met, view, origins[0]) : met,
          ...origins.slice(1).map((at) => spotName(view, at)),
        ]
      : origins.map((at) => enemyAt(view, at)),
  );
  // By the time of a referee's result, an attacker that was in sight may be gone.
  const source = from || (ruled ? "" : "an unseen position");
  return `enemy ${name} on ${unitsNamed(view, defenders)}${source && ` from ${source}`}${ruled}`;
}

const placesOf = (view: Snapshot, ids: string[]): Place[] => [
  ...new Map(ids.flatMap((id) => unitIn(view, id)?.at ?? []).map((at) => [keyOf(at), at])).values(),
];

export function fightOf(combat: Combat, view: Snapshot, index: number): Fight {
  const { kind, attackers, enemy, profile, outcome, pending, target } = combat;
  const isEmpty = kind === CombatKind.ASSAULT && !enemy?.units.length && !outcome;
  const attacks = attackers.length > 0;
  return {
    heading: sentences(
      partiesText(combat, view),
      isEmpty && "nobody was there",
      profile && profileText(profile, view, target),
      diceText(combat.dice),
      pending && "the referee will give the result",
    ),
    index,
    at: target,
    origins: attacks ? placesOf(view, attackers) : combat.origins,
    role: attacks ? "attacker" : "defender",
    met: enemy?.units,
    outcome,
    hasResult: !pending && !isEmpty,
    trails: [],
    tracks: [],
  };
}

/** For the referee. */
export function engagementText(engagement: Engagement, view: Snapshot): string {
  const { attackers, defences, target } = engagement;
  const defenders = defences.flatMap(({ units }) => units);
  const whom = placed(unitsNamed(view, defenders) || "nobody", view, target, false);
  return sentences(
    `${combatNames[engagement.kind]} by ${unitsNamed(view, attackers)} on ${whom}`,
    diceText(engagement.dice),
    ...defences.flatMap(({ units, share, outcome }) => {
      const whose = defences.length > 1 ? `for ${unitsNamed(view, units)}: ` : "";
      return [
        share !== undefined &&
          `${whose}the defender takes ${rounded(100 * share)}% of the table's losses`,
        outcome && whose + outcomeText(outcome),
      ];
    }),
  );
}

/** Gathers the combats of one update, and has each claim those whom it may affect. */
export class Fights {
  readonly all: Fight[] = [];
  private lastKind = CombatKind.UNSPECIFIED;

  constructor(
    private readonly trails: Trails,
    private readonly tracks: Tracks,
  ) {}

  addCombat(combat: Combat, view: Snapshot, index: number): void {
    const fight = fightOf(combat, view, index);
    this.add(fight, combat.kind);
    if (!fight.hasResult) return;
    const { kind, outcome, attackers, defenders, origins, target } = combat;
    this.claimUnits(fight, view, attackers, defenders, outcome);
    // Sealed moves follow the fire in the same update, and look just like a retreat.
    const mayMoveOn =
      sealsOrders(view) &&
      (activities(view).includes("move") || !!view.briefing?.freePlay) &&
      kind !== CombatKind.ASSAULT;
    // After a harmless result, any loss there is someone else's doing. A dummy goes on being met.
    const isHarmless =
      outcome && !harms(outcome) && !combat.enemy?.units.some(({ dummy }) => dummy);
    const aimedAt = attackers.length > 0 && !isHarmless && contactAt(view, target);
    if (aimedAt) {
      const retreats = outcome ? outcome.retreat > 0 : !mayMoveOn;
      this.tracks.claim(aimedAt, { fight, isStruck: !outcome || harms(outcome) }, retreats);
    }
    for (const origin of outcome?.attackerLoss ? origins : []) {
      const contact = contactAt(view, origin);
      if (contact) this.tracks.claim(contact, { fight, isStruck: false }, false);
    }
  }

  addEngagement(engagement: Engagement, view: Snapshot, index: number): void {
    // With one defence, the effects say all that its result would.
    const [only, ...others] = engagement.defences;
    const isPlain = only && others.length === 0 && only.share === undefined;
    const defences = isPlain ? [{ ...only, outcome: undefined }] : engagement.defences;
    const fight: Fight = {
      heading: engagementText({ ...engagement, defences }, view),
      outcome: isPlain ? only.outcome : undefined,
      index,
      at: engagement.target,
      origins: placesOf(view, engagement.attackers),
      role: "both",
      hasResult: true,
      trails: [],
      tracks: [],
    };
    this.add(fight, engagement.kind);
    for (const { units, outcome } of engagement.defences)
      this.claimUnits(fight, view, engagement.attackers, units, outcome);
  }

  /** Nothing after this is the effect of an earlier combat. */
  release(): void {
    this.trails.release();
    this.tracks.release();
  }

  private add(fight: Fight, kind: CombatKind): void {
    // Fire is returned only once all that it answers has taken effect.
    if (kind === CombatKind.RETURN_FIRE && kind !== this.lastKind) this.release();
    this.lastKind = kind;
    this.all.push(fight);
  }

  private claimUnits(
    fight: Fight,
    view: Snapshot,
    attackers: string[],
    defenders: string[],
    outcome: Outcome | undefined,
  ): void {
    const claim = (ids: string[], isStruck: boolean, steps: number): void => {
      for (const unit of ids.flatMap((id) => unitIn(view, id) ?? []))
        this.trails.claim(unit, { fight, isStruck }, steps);
    };
    claim(attackers, !!outcome?.attackerLoss, 0);
    // On a table, one step of a retreat may come as several.
    const steps = outcome?.retreat && tableIn(view) ? Infinity : (outcome?.retreat ?? 0);
    claim(defenders, !!outcome && harms(outcome), steps);
  }
}

const harms = ({ defenderLoss, retreat }: Outcome): boolean => defenderLoss + retreat > 0;
