import ms from "milsymbol";
import { ink, paper } from "./canvas";
import type { Allegiance } from "./faces";

/** A scenario's types are free text. These are the MIL-STD-2525C codes for the words that we know. */
const codes: [RegExp, string][] = [
  [/tank-destroyer|anti-?tank/, "GPUCAA"],
  [/transport/, "SPXM"],
  [/mechani[sz]ed/, "GPUCIZ"],
  [/assault-gun/, "GPUCFHE"],
  [/armou?r|tank|vehicle/, "GPUCA"],
  [/rocket/, "GPUCFR"],
  [/mortar/, "GPUCFM"],
  [/artillery|gun|battery/, "GPUCF"],
  [/engineer|pioneer|sapper/, "GPUCE"],
  [/recon|cavalry|rider|scout|chariot|horse/, "GPUCR"],
  [/light-infantry/, "GPUCIL"],
  [/infantry|trooper|rifle|foot/, "GPUCI"],
];

export interface MilitarySymbol {
  picture: HTMLCanvasElement;
  /** To write in a frame that has no icon. */
  letters: string;
}

const frames: Record<Allegiance, string> = { friendly: "F", hostile: "H", unknown: "U" };

const drawn = new Map<string, MilitarySymbol>();

/** An enemy's frame is a diamond and an unknown's a clover, so sides differ by more than colour. */
export function symbolOf(type: string, allegiance: Allegiance): MilitarySymbol {
  const key = `${allegiance} ${type}`;
  const kept = drawn.get(key);
  if (kept) return kept;
  const code = codes.find(([words]) => words.test(type.toLowerCase()))?.[1];
  const sidc = `S${frames[allegiance]}${code ?? "GPU"}`.padEnd(15, "-");
  const everywhere = (colour: string) =>
    ms.ColorMode(colour, colour, colour, colour, colour, colour);
  const colours = {
    colorMode: everywhere(paper),
    iconColor: everywhere(ink),
    frameColor: everywhere(ink),
  };
  const picture = new ms.Symbol(sidc, { size: 80, strokeWidth: 7, ...colours }).asCanvas();
  const symbol = { picture, letters: code ? "" : type.slice(0, 3).toUpperCase() };
  drawn.set(key, symbol);
  return symbol;
}
