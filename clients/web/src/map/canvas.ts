import type { Box, XY } from "./geometry";

export type CanvasContext = CanvasRenderingContext2D;

/** What a painter is given. The context is transformed to the board's coordinates. */
export interface Frame {
  context: CanvasContext;
  /** The part of the board that is being painted. */
  box: Box;
  /** CSS pixels to each unit of the drawing. */
  scale: number;
}

export const uiFont = 'system-ui, "Segoe UI", Roboto, "DejaVu Sans", sans-serif';
export const mapFont = 'Georgia, "Times New Roman", "DejaVu Serif", serif';
export const ink = "#2a2a22";
export const paper = "#faf6e8";

export const pixelRatio = (): number => Math.min(devicePixelRatio, 2);

export interface Stroke {
  colour: string;
  width: number;
  dash?: number[];
}

export function paint(
  context: CanvasContext,
  shape: Path2D | string,
  fill?: string | CanvasPattern,
  stroke?: Stroke,
): void {
  const path = typeof shape === "string" ? new Path2D(shape) : shape;
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (!stroke) return;
  context.strokeStyle = stroke.colour;
  context.lineWidth = stroke.width;
  context.lineCap = stroke.dash ? "butt" : "round";
  context.lineJoin = "round";
  context.setLineDash(stroke.dash ?? []);
  context.stroke(path);
}

export const circle = ({ x, y }: XY, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export interface TextStyle {
  size: number;
  colour?: string;
  /** Such as "italic" or "bold". */
  style?: string;
  family?: string;
  /** The colour of an outline that keeps the text legible on any terrain. */
  halo?: string;
  maxWidth?: number;
}

/** Centred on the point. */
export function drawText(
  context: CanvasContext,
  text: string,
  { x, y }: XY,
  type: TextStyle,
): void {
  context.font = `${type.style ?? ""} ${type.size}px ${type.family ?? uiFont}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  if (type.halo) {
    context.strokeStyle = type.halo;
    context.lineWidth = type.size / 4;
    context.lineJoin = "round";
    context.setLineDash([]);
    context.strokeText(text, x, y, type.maxWidth);
  }
  context.fillStyle = type.colour ?? ink;
  context.fillText(text, x, y, type.maxWidth);
}

const sprites = new Map<string, HTMLCanvasElement>();
const mostSpritePixels = 16_000_000;
let spritePixels = 0;

/** A cached square image. `draw` paints it from -`half` to `half` on each axis. */
export function sprite(
  key: string,
  pixels: number,
  half: number,
  draw: (context: CanvasContext) => void,
): HTMLCanvasElement {
  const side = Math.max(1, Math.round(pixels));
  const kept = sprites.get(`${side} ${key}`);
  if (kept) return kept;
  if (spritePixels > mostSpritePixels) forgetSprites();
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = side;
  const context = canvas.getContext("2d");
  context?.setTransform(side / half / 2, 0, 0, side / half / 2, side / 2, side / 2);
  if (context) draw(context);
  sprites.set(`${side} ${key}`, canvas);
  spritePixels += side * side;
  return canvas;
}

export function forgetSprites(): void {
  sprites.clear();
  spritePixels = 0;
}

/** Centres a picture on a point. With `side`, it is scaled to fit a square of that many pixels. */
export type Blit = (picture: HTMLCanvasElement | ImageBitmap, at: XY, side?: number) => void;

/** Copies pixel for pixel where it can, which is sharper and much quicker than scaling. */
export function blitter(context: CanvasContext): Blit {
  const { a: scale, e: left, f: top } = context.getTransform();
  return (picture, { x, y }, side) => {
    context.resetTransform();
    const zoom = side === undefined ? 1 : side / Math.max(picture.width, picture.height);
    const [width, height] = [Math.round(picture.width * zoom), Math.round(picture.height * zoom)];
    context.drawImage(
      picture,
      Math.round(x * scale + left - width / 2),
      Math.round(y * scale + top - height / 2),
      width,
      height,
    );
    context.setTransform(scale, 0, 0, scale, left, top);
  };
}
