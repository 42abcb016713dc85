import { opacityOverPicture } from "./backdrop";
import { type Frame, paint, pixelRatio, blitter } from "./canvas";
import { boxContains, polygon, type XY } from "./geometry";
import type { Feature, TableBoard } from "./table-board";
import {
  contourColour,
  heightTint,
  isWater,
  motifOf,
  openGround,
  paintShallows,
  roadColours,
  styleOf,
} from "./terrain";

const motifSize = 72;

/** A round spacing that gives about ten grid lines along the table. */
export function gridSpacing({ map }: TableBoard): number {
  const longest = Math.max(map.width, map.depth);
  if (map.unit === "inch" && longest >= 24 && longest <= 96) return 6;
  const power = 10 ** Math.floor(Math.log10(longest / 6));
  return power * ([5, 2].find((factor) => factor * power <= longest / 6) ?? 1);
}

export class TableGround {
  private readonly top: string;

  constructor(private readonly board: TableBoard) {
    this.top = `M0 0H${board.width}V${board.height}H0Z`;
  }

  paint(frame: Frame, isOverPicture: boolean): void {
    const { context, scale } = frame;
    const { board } = this;
    const bare = board.rules?.terrain[0]?.name ?? "";
    if (!isOverPicture) paint(context, this.top, styleOf(bare).fill ?? openGround);
    context.save();
    if (isOverPicture) context.globalAlpha = opacityOverPicture;
    context.clip(new Path2D(this.top));
    if (!isOverPicture && isWater(bare)) this.paintSea(frame, bare);
    for (const feature of board.features) this.paintFeature(frame, feature);
    context.globalAlpha = 1;
    for (const { outline } of isOverPicture ? board.features : [])
      paint(context, polygon(outline), undefined, { colour: "#2a2a22b0", width: 1.3 / scale });
    context.restore();
    this.paintGrid(frame);
    paint(context, this.top, undefined, { colour: "#6d684f", width: 2 / scale });
  }

  private paintSea(frame: Frame, terrain: string): void {
    const { width, height, features } = this.board;
    const corners = [
      { x: 0, y: 0 },
      { x: width, y: height },
    ];
    this.paintMotifs(frame, terrain, corners, 2);
    for (const { area, outline } of features)
      if (!isWater(area.terrain)) paintShallows(frame.context, polygon(outline));
  }

  private paintFeature(frame: Frame, { area, outline }: Feature): void {
    const { context, scale } = frame;
    const { fill = roadColours.surface, edge = roadColours.casing, motif } = styleOf(area.terrain);
    const path = new Path2D(polygon(outline));
    const isBuilding = /structure|building/.test(area.terrain);
    if (area.raised) {
      context.translate(5, 6);
      paint(context, path, "#3a2c1438");
      context.translate(-5, -6);
    }
    paint(context, path, fill, { colour: edge, width: (isBuilding ? 2.5 : 1.3) / scale });
    context.save();
    context.clip(path);
    if (area.raised && !isBuilding) {
      // Hachures, down from the edge of the top.
      paint(context, path, area.on ? heightTint(0.5) : undefined, {
        colour: contourColour,
        width: 22,
        dash: [1.5, 7],
      });
    } else if (motif && !isBuilding) {
      this.paintMotifs(frame, area.terrain, outline);
    }
    context.restore();
  }

  private paintMotifs(
    { context, scale, box }: Frame,
    terrain: string,
    outline: XY[],
    spread = 1,
  ): void {
    const blit = blitter(context);
    const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
    const [across, down] = [motifSize * 0.72 * spread, motifSize * 0.64 * spread];
    const [left, right] = [
      Math.max(0, Math.min(...xs)),
      Math.min(this.board.width, Math.max(...xs)),
    ];
    const [top, bottom] = [
      Math.max(0, Math.min(...ys)),
      Math.min(this.board.height, Math.max(...ys)),
    ];
    const isRuled = /field|crop/.test(terrain);
    for (let row = Math.floor(top / down); row * down < bottom + down; row++) {
      for (let column = Math.floor(left / across) - 1; column * across < right + across; column++) {
        const at = { x: (column + (row % 2) / 2) * across, y: row * down };
        const variant = isRuled ? 0 : Math.abs(column * 3 + row * 7);
        if (boxContains(box, at, motifSize))
          blit(motifOf(terrain, motifSize * Math.sqrt(spread) * scale * pixelRatio(), variant), at);
      }
    }
  }

  private paintGrid({ context, scale }: Frame): void {
    const { board } = this;
    const spacing = gridSpacing(board);
    const line = { colour: "#544e3026", width: 1 / scale };
    for (let length = 0; length <= Math.max(board.map.width, board.map.depth); length += spacing) {
      const at = length * board.scale;
      if (length <= board.map.width) paint(context, `M${at} 0V${board.height}`, undefined, line);
      if (length <= board.map.depth) paint(context, `M0 ${at}H${board.width}`, undefined, line);
    }
  }
}
