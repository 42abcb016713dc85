// What keeps a draft from being played, and that a check by the server cannot find.

import { countOf, listed } from "../game/format";
import type { Board } from "../map/board";
import { flawIn } from "./draft/counter-pictures";
import { type Draft, isUnplaced, tablesOf } from "./draft/draft";
import { faceValuesOf, missingPictures, picturesNamedBy } from "./draft/faces";
import { printingOf } from "./draft/numbering";
import { placementOf } from "./draft/picture";
import { tablesIn, textIn } from "./draft/toml";
import { itemName } from "./fault-wording";
import type { DraftFault } from "./faults";

const mostPictureBytes = 80 * 2 ** 20;

function counterPictureFaults(draft: Draft): DraftFault[] {
  const named = picturesNamedBy(draft.units);
  const files = tablesIn(draft.settings.file).filter(({ name }) => named.has(textIn(name)));
  const faults = files.filter(flawIn).map((file): DraftFault => {
    const name = textIn(file.name);
    const index = draft.units.findIndex((unit) => faceValuesOf(unit, "picture").includes(name));
    const unit = itemName(draft, { list: "units", index });
    return {
      text: `${unit}: The picture ${name} ${flawIn(file)}; choose it again, or another.`,
      path: ["unit", index, "picture"],
    };
  });
  const missing = missingPictures(draft);
  if (missing.length > 0)
    faults.push({ text: `The counters need ${listed(missing)}: add the files.`, path: ["file"] });
  const letters = files.reduce((sum, { base64 }) => sum + textIn(base64).length, 0);
  if (letters * 0.74 + (draft.picture?.file.size ?? 0) > mostPictureBytes)
    faults.push({
      text: "The pictures come to over 80 MiB: use a smaller one of the map.",
      path: ["map", "picture"],
    });
  return faults;
}

/** The server is sent no pictures, and no numbering that has a fault. */
export function ownFaults(draft: Draft, board: Board): DraftFault[] {
  const { picture, sheet } = draft;
  const faults: DraftFault[] = [];
  if (picture && !placementOf(picture, board))
    faults.push({
      text: "The picture does not fit the map: line it up again.",
      path: ["map", "picture"],
    });
  const { fault } = sheet.kind === "hex" ? printingOf(sheet) : {};
  if (fault)
    faults.push({
      text: `${fault} Until then, the hexes have plain numbers.`,
      path: ["map", "numbering"],
    });
  return [...faults, ...counterPictureFaults(draft)];
}

/** Not faults, since every new scenario has them. */
export function stillToDo(draft: Draft): DraftFault[] {
  const { units, sides } = draft;
  if (units.length === 0) return [{ text: "There are no units yet.", path: ["unit"] }];
  const present = new Set(units.map(({ side }) => side));
  // A counter comes on in a zone of its side's, or beside another.
  const footed = new Set(
    [...units.filter(({ tray }) => tray !== true), ...tablesOf(draft, "zones")].map(
      ({ side }) => side,
    ),
  );
  const tasks = sides.flatMap(({ id }, index): DraftFault[] => {
    const name = itemName(draft, { list: "sides", index });
    if (!present.has(id)) return [{ text: `${name} has no units.`, path: ["unit"] }];
    const text = `${name} has only a tray: draw it a zone to bring those units on in.`;
    return footed.has(id) ? [] : [{ text, path: ["zone"] }];
  });
  const waiting = units.filter(isUnplaced).length;
  const text = `${countOf(waiting, "unit")} still to place.`;
  return waiting > 0 ? [...tasks, { text, path: ["unit", "at"] }] : tasks;
}

/** The map shows the suggested terrain, but a game would start without it. */
export const undecidedTerrain: DraftFault = {
  text: "Accept the suggested terrain, or drop it, under Ground.",
  path: ["map", "terrain"],
};
