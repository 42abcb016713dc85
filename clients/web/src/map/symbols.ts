import ms from "milsymbol";
import { ink, paper } from "./canvas";

/** A scenario's types are free text. These are the MIL-STD-2525C codes for the words that we know. */
const codes: [RegExp, string][] = [
  [/battleship|dreadnought/, "SPCLBB"],
  [/cruiser/, "SPCLCC"],
  [/tank-destroyer|anti-?tank/, "GPUCAA"],
  [/destroyer/, "SPCLDD"],
  [/boat|flotilla/, "SPCP"],
  [/merchant|transport/, "SPXM"],
  [/ship/, "SPC"],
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

const drawn = new Map<string, MilitarySymbol>();

/** An enemy's frame is a diamond, so that sides differ by more than colour. */
export function symbolOf(type: string, isHostile: boolean): MilitarySymbol {
  const key = `${String(isHostile)} ${type}`;
  const kept = drawn.get(key);
  if (kept) return kept;
  const code = codes.find(([words]) => words.test(type.toLowerCase()))?.[1];
  const sidc = `S${isHostile ? "H" : "F"}${code ?? "GPU"}`.padEnd(15, "-");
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
