// Chat, dice, reports and combat as sentences.

import type { Engagement } from "#wire/desk";
import { Armor, type Combat, CombatKind, type Notice, type Outcome } from "#wire/notice";
import type { Snapshot } from "#wire/view";
import { isReferee } from "./seat-context";
import type { LogEntry } from "./narrate";
import { tableTalkLine } from "./table-talk";
import { unitIn } from "./unit-index";
import {
  capitalised,
  listed,
  placeName,
  rounded,
  seatName,
  seenUnitName,
  sentence,
  sideName,
  spaced,
  unitNamed,
  unitsNamed,
} from "./format";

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
  [Armor.ALL]: "all armor",
};

const sentences = (...parts: (string | undefined | false)[]): string =>
  parts.flatMap((part) => (part ? sentence(part) : [])).join(" ");

const diceText = (dice: number[]): string =>
  dice.length > 0 ? `rolled ${dice.join(" and ")}` : "";

/** Not what befell: a unit may have less to lose, or be unable to fall back. */
function outcomeText({ attackerLoss, defenderLoss, retreat }: Outcome): string {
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

function combatText(combat: Combat, view: Snapshot): string {
  const { attackers, defenders, enemy, profile, outcome } = combat;
  const name = combatNames[combat.kind];
  const ruled = view.briefing?.rules?.refereeCombat && !combat.pending ? " is settled" : "";
  // By the time of a referee's result, an attacker that was in sight may be gone.
  const origins =
    listed(combat.origins.map((at) => placeName(at, view.briefing))) ||
    (ruled ? "" : "an unseen position");
  return sentences(
    attackers.length > 0
      ? `${name} by ${unitsNamed(view, attackers)} on ${placeName(combat.target, view.briefing)}${ruled}`
      : `enemy ${name} on ${unitsNamed(view, defenders)}${origins && ` from ${origins}`}${ruled}`,
    enemy && `the enemy: ${listed(enemy.units.map(seenUnitName)) || "nobody"}`,
    profile && `the target has density ${profile.density} and ${armorNames[profile.armor]}`,
    diceText(combat.dice),
    outcome && outcomeText(outcome),
    combat.pending && "the referee will give the result",
  );
}

export function engagementText(engagement: Engagement, view: Snapshot): string {
  const { attackers, defences, target } = engagement;
  const defenders =
    unitsNamed(
      view,
      defences.flatMap(({ units }) => units),
    ) || "nobody";
  const name = capitalised(combatNames[engagement.kind]);
  return sentences(
    `${name} by ${unitsNamed(view, attackers)} on ${defenders} at ${placeName(target, view.briefing)}`,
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

export function noticeLine(notice: Notice, view: Snapshot): LogEntry | undefined {
  const { briefing } = view;
  const { case: kind, value } = notice.kind;
  switch (kind) {
    case "said": {
      const to = value.side && ` to ${sideName(briefing, value.side)}`;
      return { kind: "chat", speaker: seatName(briefing, value.seat) + to, text: value.text };
    }
    case "rolled": {
      const { faces, sides, label, byHand, secret } = value;
      const total = faces.length > 1 ? ` = ${faces.reduce((sum, face) => sum + face)}` : "";
      const how = (secret ? " in secret" : "") + (byHand ? ", by hand" : "");
      const dice = `${faces.length}d${sides}${how}${label && ` (${label})`}`;
      const text = `Rolled ${dice}: ${faces.join(" + ")}${total}`;
      return { kind: "dice", speaker: seatName(briefing, value.seat), text, isNews: true };
    }
    case "reported": {
      const to = isReferee(view) && value.side ? ` to ${sideName(briefing, value.side)}` : "";
      return { kind: "report", text: `Report${to}: ${value.text}`, at: value.at };
    }
    case "tested": {
      const who = value.unit
        ? unitNamed(view, value.unit)
        : isReferee(view)
          ? "A side"
          : "The side";
      const text = `${who} ${diceText(value.dice)} (${spaced(value.rule)})`;
      const at = unitIn(view, value.unit)?.at;
      return { kind: "report", text: `${text}, and ${value.passed ? "passed" : "failed"}.`, at };
    }
    case "combat":
      return { kind: "combat", text: combatText(value, view), at: value.target };
    default:
      return tableTalkLine(notice, view);
  }
}
