// Orders that are yet to be carried out, in words.

import type { Place } from "#wire/board";
import type { Order } from "#wire/order";
import type { Snapshot } from "#wire/view";
import { samePlace } from "../map/board";
import { foreignContacts } from "./commanders";
import {
  capitalised,
  listed,
  seatName,
  shortContactName,
  sideName,
  spaced,
  unitName,
  unitNamed,
  unitsNamed,
} from "./format";
import { atPlace, spotName, tableIn } from "./landmarks";

/** A hex has a label to go by. On a table, the enemy that is there says more than the place. */
export function targetName(view: Snapshot, target: Place): string {
  const contact = tableIn(view) && foreignContacts(view).find(({ at }) => samePlace(at, target));
  return contact ? shortContactName(view.briefing, contact) : spotName(view, target);
}

/** Describes a pending order: a sealed or unsent one, or a referee's correction. */
export function orderText(view: Snapshot, order: Order | undefined): string {
  const { case: kind, value } = order?.kind ?? {};
  switch (kind) {
    case "move":
      return value.path.length === 0
        ? `${unitsNamed(view, value.units)}: turn`
        : `${unitsNamed(view, value.units)}: move to ${spotName(view, value.path.at(-1))}`;
    case "march":
      return value.path.length === 0
        ? `${unitsNamed(view, value.units)}: stop marching`
        : `${unitsNamed(view, value.units)}: march to ${spotName(view, value.path.at(-1))}`;
    case "wait":
      return value.stop ? "Stop waiting" : "Wait for news";
    case "letter":
      return `A letter to ${seatName(view.briefing, value.to)}: “${value.text}”`;
    case "fire":
    case "barrage":
      return `${unitsNamed(view, value.units)}: ${kind} on ${spotName(view, value.target)}`;
    case "act":
      return `${unitsNamed(view, value.units)}: ${spaced(value.action)}${value.target ? ` ${atPlace(view, value.target)}` : ""}`;
    case "declareAttack":
      return `Attack ${spotName(view, value.target)} from ${spotName(view, value.stack)}`;
    case "digIn":
      return `${unitsNamed(view, value.units)}: dig in`;
    case "endMovement":
      return `${unitsNamed(view, value.units)}: halt`;
    case "destroy":
    case "remove":
      return `${capitalised(kind)} ${unitsNamed(view, value.units)}`;
    case "addUnit":
      if (value.unit?.inTray) return `Add ${unitName(value.unit)} to the tray`;
      return `Add ${value.unit ? unitName(value.unit) : ""} ${atPlace(view, value.unit?.at)}`;
    case "editUnit":
      return `Change ${unitNamed(view, value.id)}${value.at ? `, to ${spotName(view, value.at)}` : ""}`;
    case "setConditions":
      return `Set ${listed(value.conditions.map((each) => `${each.name} to ${each.value}`))}`;
    case "ruleOnSight":
      return `Rule on what ${sideName(view.briefing, value.side)} sees of ${unitNamed(view, value.unit)}`;
    case "show":
      return `${value.conceal ? "Conceal" : "Show"} ${unitsNamed(view, value.units)}`;
    case "pointAt":
      return `Point at ${spotName(view, value.at)}`;
    case "declareFire":
      return `Declare fire on ${spotName(view, value.target)}`;
    case "bringOn":
      return `Bring on ${unitsNamed(view, value.units)} ${atPlace(view, value.at)}`;
    case "split":
      return `Split ${unitNamed(view, value.unit)}`;
    case "merge":
      return `Merge ${unitsNamed(view, value.units)}`;
    case "placeHazard":
    case "removeHazard": {
      const what = `${value.hazard?.name ?? ""} ${atPlace(view, value.hazard?.at)}`;
      return `${kind === "placeHazard" ? "Lay" : "Lift"} ${what}`;
    }
    case "undo":
      return "Undo";
    case "stepTurn":
      return value.back ? "Step the turn back" : "Step the turn on";
    case "endGame":
      return value.decline ? "Play on" : "End the game";
    case "endPhase":
      return "End the phase";
    default:
      return "An order";
  }
}
