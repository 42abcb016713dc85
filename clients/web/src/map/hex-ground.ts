import { opacityOverPicture } from "./backdrop";
import { type Frame, paint, pixelRatio, blitter } from "./canvas";
import { between, bearing, polyline, towards } from "./geometry";
import { type HexBoard, hexRadius } from "./hex-board";
import { roadNetwork } from "./road-network";
import {
  contourColour,
  heightTint,
  isWater,
  motifOf,
  openGround,
  paintHexsides,
  paintRoads,
  paintShallows,
  precedence,
  styleOf,
} from "./terrain";

const mostContours = 8;

function groupedBy<Key>(cells: number[], keyOf: (cell: number) => Key): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  for (const cell of cells) {
    const key = keyOf(cell);
    if (!groups.get(key)?.push(cell)) groups.set(key, [cell]);
  }
  return groups;
}

/** Ascending. */
export const elevationsOf = ({ map }: HexBoard): number[] =>
  [...new Set(map.grounds.map(({ elevation }) => elevation))].sort((a, b) => a - b);

/** Paints the terrain of a hex map. What does not depend on the zoom is worked out once. */
export class HexGround {
  private readonly edge: Path2D;
  private readonly regions: [string, Path2D][];
  /** Round all that is not water. */
  private readonly coast: Path2D;
  private readonly contours: Path2D[];
  private readonly roads: Path2D;
  private readonly hexsides = new Map<string, Path2D>();

  constructor(private readonly board: HexBoard) {
    const cells = board.map.cells.map((_, cell) => cell);
    const colouredAs = board.map.grounds.map(
      ({ terrain }) =>
        terrain
          .filter((name) => styleOf(name).fill)
          .sort((a, b) => precedence(a) - precedence(b))[0] ?? "clear",
    );
    this.edge = new Path2D(board.outline(cells));
    this.regions = [...groupedBy(cells, (cell) => colouredAs[board.map.cells[cell] ?? 0] ?? "")]
      .filter(([terrain]) => styleOf(terrain).fill !== openGround)
      .map(([terrain, own]) => [terrain, new Path2D(board.outline(own))]);
    const isDry = (cell: number): boolean => !isWater(colouredAs[board.map.cells[cell] ?? 0] ?? "");
    this.coast = new Path2D(cells.every(isDry) ? "" : board.outline(cells.filter(isDry)));
    const heights = elevationsOf(board).slice(1);
    this.contours = heights
      .filter((_, index) => index % Math.ceil(heights.length / mostContours) === 0)
      .map((height) => cells.filter((cell) => (board.ground(cell)?.elevation ?? 0) >= height))
      .map((above) => new Path2D(board.outline(above)));
    this.roads = new Path2D(roadNetwork(board));
    for (const { feature, firstHex, secondHex } of board.map.hexsides) {
      const [a, b] = [board.centre(board.cellOf(firstHex)), board.centre(board.cellOf(secondHex))];
      const ends = [90, -90].map((turn) =>
        towards(between(a, b, 0.5), bearing(a, b) + turn, hexRadius / 2),
      );
      if (!this.hexsides.has(feature)) this.hexsides.set(feature, new Path2D());
      this.hexsides.get(feature)?.addPath(new Path2D(polyline(ends)));
    }
  }

  paint(frame: Frame, isOverPicture: boolean): void {
    const { context, scale } = frame;
    const cells = scale > 0.16 ? this.board.cellsIn(frame.box) : [];
    const opacity = isOverPicture ? opacityOverPicture : 1;
    if (!isOverPicture) paint(context, this.edge, openGround);
    context.globalAlpha = opacity;
    for (const [terrain, region] of this.regions) {
      paint(context, region, styleOf(terrain).fill);
      if (!isWater(terrain) || isOverPicture) continue;
      context.save();
      context.clip(region);
      paintShallows(context, this.coast);
      paint(context, this.coast, undefined, { colour: "#6f8f96", width: 4 });
      context.restore();
    }
    for (const contour of this.contours) {
      const line = { colour: contourColour, width: Math.min(2.2, 1.5 / scale) };
      paint(context, contour, heightTint(1 / Math.max(this.contours.length, 3)), line);
    }
    context.globalAlpha = 1;
    this.paintGrid(frame, cells, isOverPicture ? 0.8 : 0.26);
    context.globalAlpha = opacity;
    this.paintMotifs(frame, cells);
    // Roads and hexsides are more opaque: they hide little of a picture, and would be lost in it.
    context.globalAlpha = Math.sqrt(opacity);
    paintRoads(context, this.roads);
    for (const [feature, path] of this.hexsides) paintHexsides(context, feature, path);
    context.globalAlpha = 1;
    paint(context, this.edge, undefined, { colour: "#6d684f", width: 2 / scale });
  }

  private paintGrid({ context }: Frame, cells: number[], strength: number): void {
    // A hairline is many times quicker to draw than a line with any width.
    const hairline = 1 / context.getTransform().a;
    context.beginPath();
    for (const cell of cells) {
      this.board
        .corners(cell)
        .slice(0, 4)
        .forEach(({ x, y }, index) => (index ? context.lineTo(x, y) : context.moveTo(x, y)));
    }
    context.strokeStyle = `rgb(84 78 48 / ${strength * pixelRatio()})`;
    context.lineWidth = hairline * 0.99;
    context.setLineDash([]);
    context.stroke();
  }

  private paintMotifs({ context, scale }: Frame, cells: number[]): void {
    const blit = blitter(context);
    const drawn = this.board.map.grounds.map(({ terrain }) =>
      terrain.filter((name) => styleOf(name).motif),
    );
    for (const cell of cells) {
      for (const terrain of drawn[this.board.map.cells[cell] ?? 0] ?? []) {
        blit(
          motifOf(terrain, 2 * hexRadius * scale * pixelRatio(), cell * 7 + (cell >> 3)),
          this.board.centre(cell),
        );
      }
    }
  }
}
