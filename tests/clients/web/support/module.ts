// A small VASSAL module, for an invented game.

import { type Files, zipped } from "./files";
import { drawPicture, swatch } from "./pictures";
import type { Player } from "./player";

interface Piece {
  name: string;
  folder: string;
  colour: string;
  /** Each layer's name, and the colour of its picture. */
  layers?: Record<string, string>;
}

export const layers = { Reduced: "#0ff", Shaken: "#888" };

const pieces: Piece[] = [
  { name: "Voltigeurs", folder: "French", colour: "#00f", layers },
  { name: "Cuirassiers", folder: "French", colour: "#08f", layers },
  { name: "Grenzers", folder: "Austrian", colour: "#f80", layers },
  { name: "Uhlans", folder: "Austrian", colour: "#fc0" },
  { name: "Free Corps", folder: "Irregulars", colour: "#0f0" },
  { name: "Partisans", folder: "Irregulars", colour: "#080" },
  { name: "Game Turn", folder: "Markers", colour: "#000" },
];

/** The printed hex of each piece that starts on the map. */
const setups: Record<string, Record<string, string>> = {
  "The bridge": { Voltigeurs: "B2", Grenzers: "K7", "Free Corps": "C3", "Game Turn": "A8" },
  "The pursuit": {
    Voltigeurs: "C2",
    Cuirassiers: "F5",
    Grenzers: "K8",
    Uhlans: "G5",
    "Free Corps": "B3",
    "Game Turn": "A8",
  },
};

const grid = { dx: 60, dy: 70, x0: 45, y0: 40 };

/** The map is white, but for a red square on this hex. */
export const landmark = "H2";

function centreOf(label: string): { x: number; y: number } {
  const [column, row] = [label.charCodeAt(0) - "A".charCodeAt(0), Number(label.slice(1)) - 1];
  return { x: grid.x0 + column * grid.dx, y: grid.y0 + (row + (column % 2) / 2) * grid.dy };
}

/** Each trait wraps the rest, whose tabs are escaped once more. */
const nested = (traits: string[]): string =>
  traits.reduceRight((inner, outer) => `${outer}\t${inner.replaceAll("\t", "\\\t")}`);

function pieceText({ name, layers: own = {} }: Piece, id: string, place: string): string {
  const names = Object.keys(own);
  const layer = (layerName: string): string => {
    const fields = { 0: "emb2", 14: "0", 15: "0", 16: `${name} ${layerName}.png`, 19: layerName };
    return Object.assign(Array<string>(24).fill(""), fields).join(";");
  };
  const gpid = pieces.findIndex((each) => each.name === name) + 1;
  const type = nested([...names.map(layer), `piece;;;${name}.png;${name}`]);
  return `+/${id}/${type}/${nested([...names.map(() => "-1"), `${place};${gpid}`])}`;
}

function savedGame(hexes: Record<string, string>): Buffer {
  const commands = pieces.flatMap((piece, index) => {
    const hex = hexes[piece.name];
    if (!hex) return [];
    const { x, y } = centreOf(hex);
    return pieceText(piece, String(100 + index), `Main Map;${x};${y}`);
  });
  return zipped({ savedGame: ["Main MapBoardPicker\tValley\t0\t0", ...commands].join("\x1b") });
}

function buildFile(): string {
  const [module, board] = ["VASSAL.build.module", "VASSAL.build.module.map.boardPicker"];
  const folders = [...new Set(pieces.map(({ folder }) => folder))].map((folder) => {
    const slots = pieces.flatMap((piece, index) =>
      piece.folder === folder
        ? `<VASSAL.build.widget.PieceSlot entryName="${piece.name}" gpid="${index + 1}"
            >${pieceText(piece, "null", "null;0;0")}</VASSAL.build.widget.PieceSlot>`
        : [],
    );
    return `<VASSAL.build.widget.ListWidget entryName="${folder}">${slots.join("")}
      </VASSAL.build.widget.ListWidget>`;
  });
  const predefined = Object.keys(setups).map(
    (name) => `<${module}.PredefinedSetup name="${name}" useFile="true" file="${name}.vsav"/>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <VASSAL.build.GameModule name="Lenne Valley" version="1.0">
      <${module}.PlayerRoster><entry>French</entry><entry>Austrian</entry></${module}.PlayerRoster>
      ${predefined.join("")}
      <${module}.Map mapName="Main Map" edgeWidth="0" edgeHeight="0">
        <${module}.map.BoardPicker><${board}.Board name="Valley" image="valley.png">
          <${board}.board.HexGrid dx="${grid.dx}" dy="${grid.dy}" x0="${grid.x0}" y0="${grid.y0}">
            <${board}.board.mapgrid.HexGridNumbering first="H" sep="" hType="A" vType="N"
              hOff="0" vOff="1" vLeading="0" stagger="false"/>
          </${board}.board.HexGrid>
        </${board}.Board></${module}.map.BoardPicker>
      </${module}.Map>
      <${module}.PieceWindow name="Counters">
        <VASSAL.build.widget.TabWidget>${folders.join("")}</VASSAL.build.widget.TabWidget>
      </${module}.PieceWindow>
      <lenne.SupplyChecker/>
    </VASSAL.build.GameModule>`;
}

export async function moduleFile(painter: Player): Promise<Buffer> {
  const files: Files = { "buildFile.xml": buildFile() };
  files["images/valley.png"] = await drawPicture(painter, { width: 750, height: 610 }, [
    { colour: "#f00", ...centreOf(landmark) },
  ]);
  for (const { name, colour, layers: own = {} } of pieces) {
    files[`images/${name}.png`] = await swatch(painter, colour);
    for (const [layer, tint] of Object.entries(own))
      files[`images/${name} ${layer}.png`] = await swatch(painter, tint);
  }
  for (const [name, hexes] of Object.entries(setups)) files[`${name}.vsav`] = savedGame(hexes);
  return zipped(files);
}
