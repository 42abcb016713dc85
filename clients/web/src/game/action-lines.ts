// The rules' own actions and rolls, as sentences.

import type { Acted, Tested } from "#wire/notice";
import type { Snapshot } from "#wire/view";
import { diceText } from "./combats";
import { spaced, unitNamed, unitsNamed } from "./format";
import { atPlace, spotName } from "./landmarks";
import type { LogEntry } from "./log-line";
import { stateOf } from "./marker-changes";
import { isReferee } from "./seat-context";
import { unitIn } from "./unit-index";

export function actionLine({ action, units, target }: Acted, view: Snapshot): LogEntry {
  const { does = "", marks = "" } =
    view.briefing?.rules?.actions.find(({ name }) => name === action) ?? {};
  const [who, name] = [unitsNamed(view, units), spaced(action)];
  const is = units.length > 1 ? "are" : "is";
  const where = target ? ` ${atPlace(view, target)}` : "";
  const used = `${who} used “${name}”${where}`;
  const texts: Record<string, string | undefined> = {
    mark: stateOf(marks).startsWith("marked") ? used : `${who} ${is} now ${stateOf(marks)}`,
    smoke: `${who} laid smoke${where} (${name})`,
    light: `${who} lit up ${target ? spotName(view, target) : "the ground"} (${name})`,
    search: `${who} searched ${target ? spotName(view, target) : "the ground"}`,
    examine: `A look was spent on the contact${where}`,
  };
  return {
    kind: "edit",
    text: `${texts[does] ?? used}.`,
    at: target ?? unitIn(view, units[0])?.at,
  };
}

/** For each effect that rolls dice: what the roll is for, and what passing and failing bring. */
const tests: Record<string, [string, string, string]> = {
  cohesion: ["to open fire", "passed", "failed: it falters, and does not fire"],
  charge: ["to charge through the smoke", "passed: it may move farther", "failed"],
  contest: ["for scouting", "won: it may examine enemy counters", "did not win"],
};

export function testLine({ rule, unit, dice, passed }: Tested, view: Snapshot): LogEntry {
  const row = view.briefing?.rules?.settings.find(({ name }) => name === `rule.${rule}`);
  const effect = /\b(cohesion|charge|contest)(?=\.| =)/.exec(row?.value ?? "")?.[1] ?? "";
  const [purpose, ...results] = tests[effect] ?? [`under “${spaced(rule)}”`, "passed", "failed"];
  const who = unit ? unitNamed(view, unit) : isReferee(view) ? "A side" : "Your side";
  // The shot that follows shows that it passed.
  const isRoutine = passed && effect === "cohesion";
  return {
    kind: isRoutine ? "move" : "report",
    text: `${who} ${diceText(dice)} ${purpose}, and ${results[passed ? 0 : 1]}.`,
    at: unitIn(view, unit)?.at,
    topic: isRoutine ? undefined : "report",
  };
}
