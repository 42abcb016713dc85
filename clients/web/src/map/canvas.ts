import type { Box, XY } from "./geometry";

export type Pen = CanvasRenderingContext2D;

/** What a painter is given. The pen is set to draw in the board's own coordinates. */
export interface Frame {
  pen: Pen;
  /** The part that will show. */
  box: Box;
  /** CSS pixels to each unit of the drawing. */
  scale: number;
}

export const lettering = 'system-ui, "Segoe UI", Roboto, "DejaVu Sans", sans-serif';
export const mapLettering = 'Georgia, "Times New Roman", "DejaVu Serif", serif';
export const ink = "#2a2a22";
export const paper = "#faf6e8";

export const pixelRatio = (): number => Math.min(devicePixelRatio, 2);

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
}

export function paint(
  pen: Pen,
  shape: Path2D | string,
  fill?: string | CanvasPattern,
  stroke?: Stroke,
): void {
  const path = typeof shape === "string" ? new Path2D(shape) : shape;
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (!stroke) return;
  pen.strokeStyle = stroke.colour;
  pen.lineWidth = stroke.width;
  pen.lineCap = stroke.dash ? "butt" : "round";
  pen.lineJoin = "round";
  pen.setLineDash(stroke.dash ?? []);
  pen.stroke(path);
}

export const circle = ({ x, y }: XY, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export interface Type {
  size: number;
  colour?: string;
  /** Such as "italic" or "bold". */
  style?: string;
  family?: string;
  /** The colour of an edge that keeps it legible on any ground. */
  halo?: string;
  widest?: number;
}

/** Centred on the point. */
export function write(pen: Pen, text: string, { x, y }: XY, type: Type): void {
  pen.font = `${type.style ?? ""} ${type.size}px ${type.family ?? lettering}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  if (type.halo) {
    pen.strokeStyle = type.halo;
    pen.lineWidth = type.size / 4;
    pen.lineJoin = "round";
    pen.setLineDash([]);
    pen.strokeText(text, x, y, type.widest);
  }
  pen.fillStyle = type.colour ?? ink;
  pen.fillText(text, x, y, type.widest);
}

const sprites = new Map<string, HTMLCanvasElement>();
const mostSpritePixels = 16_000_000;
let spritePixels = 0;

/** A square picture that is drawn once, from -`half` to `half` on each axis, and then kept. */
export function sprite(
  key: string,
  pixels: number,
  half: number,
  draw: (pen: Pen) => void,
): HTMLCanvasElement {
  const side = Math.max(1, Math.round(pixels));
  const kept = sprites.get(`${side} ${key}`);
  if (kept) return kept;
  if (spritePixels > mostSpritePixels) forgetSprites();
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = side;
  const pen = canvas.getContext("2d");
  pen?.setTransform(side / half / 2, 0, 0, side / half / 2, side / 2, side / 2);
  if (pen) draw(pen);
  sprites.set(`${side} ${key}`, canvas);
  spritePixels += side * side;
  return canvas;
}

export function forgetSprites(): void {
  sprites.clear();
  spritePixels = 0;
}

/** Copies pixel for pixel, which is sharper and much quicker than scaling. */
export function stamper(pen: Pen): (picture: HTMLCanvasElement, at: XY) => void {
  const { a: scale, e: left, f: top } = pen.getTransform();
  return (picture, { x, y }) => {
    pen.resetTransform();
    const half = picture.width / 2;
    pen.drawImage(picture, Math.round(x * scale + left - half), Math.round(y * scale + top - half));
    pen.setTransform(scale, 0, 0, scale, left, top);
  };
}
