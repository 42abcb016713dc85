// The server words its faults for someone who has the file open. These are the page's words.

import { capitalised } from "../game/format";
import { type Draft, type Item, tableOf } from "./draft/draft";
import { areaName } from "./draft/footing";
import { itemAt, valueAt } from "./draft/paths";
import { type Path, textIn } from "./draft/toml";
import { labelOf } from "./key-labels";

/** Each is applied in turn. */
const rewordings: [RegExp, string][] = [
  [/^"side" is missing; .*|^there are no sides.*/, "there are no sides; add one"],
  [/^unknown key (".*?")(?: in ".*?")?; (did you mean.*)/, "there is no setting $1; $2"],
  [/^unknown key (".*?")(?: in ".*?")?;.*/, "there is no setting $1 here"],
  [/ is missing(?: here)?; add a .*/, " is missing"],
  [/(?: in|, without) quotation marks/, ""],
  [/should be a table, but it is .*/, "is not in a form that can be read"],
  [/should be true or false, but it is .*/, "should be ticked or not"],
  [/ is here already, spelt another way.*/, " is given twice"],
  [/^a tray is for free play.*/, "a tray is for free play; tick Free play under Rules"],
  [/^(\S+ has its own rules of sight);.*/, "$1, and takes none of the scenario's"],
  [/^(a unit in the tray is brought on by hand).*/, "$1, and has no place, zone, turn or patrol"],
  [/^(the dice place the units of zone .*);.*/, "$1, so it can have no place of its own"],
  [/; give the unit an "at"/, "; give the unit a place instead"],
  [/a zone with setup = "entry"/, "a zone for reinforcements"],
  [/add a line such as arrives = 2/, "say on which turn the unit arrives"],
  [/add a line such as height = 2/, "give it one"],
  [/give it movement = 0/, "give it a Movement of 0"],
  [/, even with patrol = \[\]/, ""],
  [/its post needs an "at"/, "its post needs a place"],
  [/ with an "at" to be tested/, ", at a place of its own, to be tested"],
  [/give it back_factors or a back_picture/, "give that face factors or a picture"],
  [/^the picture "" is not in this file.*/, "give a picture to each face before the last with one"],
  [/^this zone is empty.*/, "it is empty; draw it on the map"],
  [/^a stock is for the players to lay.*/, "a stock is for the players to lay, and has no place"],
  [/^this expects nothing.*/, "it expects nothing; choose what should hold"],
  [/; remove this key, or give this commander another id/, "; untick these"],
  [/^name at least one formation/, "tick at least one formation, which units get under Units"],
  [/, as in woods = 2, or "impassable"/, ', such as 2, or type "impassable"'],
  [/, as in phases = .*/, ""],
  [
    /give the roads as chains of hexes instead.*/,
    "erase the road there, and draw the ones you mean",
  ],
  [/give \[map\] a line such as ground_scale = (".*")/, "set a Ground scale under Map, such as $1"],
  [/, as in rules = .*/, ""],
  [/write two numbers, as in \[(.*)\]/, "type two numbers, as in $1"],
  [/^there is no (.*) called (".*?");/, "there is no $1 $2;"],
  [/(?:, or|;) (?:remove this(?: line)?|leave this line out)$/, ""],
  [/is not played on a map of kind "hex".*/, "is played on a table, and this map is of hexes"],
  [/is not played on a map of kind "table".*/, "is played on hexes, and this map is a table"],
  [/^only a model on a table has (".*")/, "$1 is only for a model on a table"],
  [/^stopped after (\d+) faults/, "there are more than these $1, which show as you mend them"],
];

export const reworded = (message: string): string =>
  rewordings.reduce((text, [pattern, words]) => text.replace(pattern, words), message);

export function itemName(draft: Draft, item: Item): string {
  const { id, name } = tableOf(draft, item);
  const own = textIn(name) || textIn(id);
  const number = String(item.index + 1);
  const names = {
    areas: areaName(draft.areas, item.index),
    units: own || `Unit ${number}`,
    sides: textIn(name) || capitalised(own) || `Side ${number}`,
    objectives: own || `Objective ${number}`,
    hazards: own || `Hazard ${number}`,
    zones: `Zone ${own || number}`,
    commanders: `Commander ${own || number}`,
    expectations: `Test ${number}`,
  };
  return names[item.list];
}

/** What the key at `path` belongs to. Empty for the scenario itself. */
function ownerName(draft: Draft, path: Path): string {
  const item = itemAt(path);
  if (item) return itemName(draft, item);
  if (path[0] === "map") return "Map";
  if (path[1] === "dice") return "Dice";
  if (path[1] === "change" && typeof path[2] === "number")
    return `Change on turn ${textIn(valueAt(draft, [...path.slice(0, 3), "turn"]))}`.trim();
  if (path[1] === "zones_of_control") return "Zones of control";
  return (path.length > 1 && labelOf(path.slice(0, 1))) || "";
}

/** Begins with the names of the item and of the control, unless the message has them. */
export function faultText(draft: Draft, path: Path, message: string): string {
  const key = path.at(-1);
  const isKnown = typeof key === "string" && !message.startsWith("unknown key");
  const label = isKnown ? labelOf(path) : undefined;
  let text = reworded(message);
  const quoted = `"${String(key)}"`;
  const names = [ownerName(draft, path)];
  if (label && text.startsWith(quoted)) text = label + text.slice(quoted.length);
  else if (label && !itemAt(path)) names.push(label);
  // The page shows a unit's name, if it has one, and not its id.
  text = text.replace(/\b(unit|enemy) "(.+?)"/g, (whole, noun: string, id: string) => {
    const name = textIn(draft.units.find((unit) => unit.id === id)?.name);
    return name ? `${noun} "${name}"` : whole;
  });
  const subject = [...new Set(names.filter(Boolean))].join(", ");
  return subject ? `${subject}: ${capitalised(text)}` : text;
}
