// How each kind of label is written.

import { type Frame, ink, mapFont, paint, paper, uiFont } from "./canvas";
import type { Box } from "./geometry";
import { type LabelKind, type Measure, middleOf, type PlacedLabel, type Spot } from "./labels";

interface Lettering {
  /** In pixels. */
  size: number;
  colour: string;
  style?: string;
  family?: string;
  /** The colour of an outline that keeps the text legible on any terrain. */
  halo?: string;
  /** The colour of a plate behind it. */
  plate?: string;
  /** It is squeezed to this width. */
  widest?: number;
}

function letteringsAt(scale: number): Record<LabelKind, Lettering> {
  const hex = {
    size: Math.min(Math.max(12 * scale, 8), 13),
    colour: "#57523b",
    widest: 62 * scale,
  };
  const halo = "#f4f0dccc";
  return {
    // As in map.css, since captions are written in the marks.
    caption: { size: 13, colour: "#fff", style: "600", halo: ink },
    ruler: { size: 11, colour: "#d9d4bb" },
    tag: { size: 9.5, colour: "#ffe9a8", style: "bold", plate: "#23291fe6" },
    date: { size: 9.5, colour: ink, style: "bold", halo: paper },
    source: { size: 10, colour: ink, style: "italic", family: mapFont, halo: paper },
    objective: { size: 12.5, colour: ink, style: "bold", family: mapFont, halo: paper },
    hazard: { size: 10.5, colour: ink, style: "bold", halo: paper },
    place: { size: 12, colour: ink, style: "bold", halo: paper },
    area: { size: 11.5, colour: "#40391f", style: "italic", family: mapFont, halo },
    height: { size: hex.size * 1.15, colour: "#6b4210", style: "bold italic", halo },
    grid: { size: 12, colour: "#5a5540", halo: paper },
    hex,
    hexOnMotif: { ...hex, halo: "#f4f0dc90" },
  };
}

const fontOf = ({ style = "", size, family = uiFont }: Lettering): string =>
  `${style} ${size}px ${family}`;

const marginOf = ({ plate, halo }: Lettering): number => (plate ? 3 : halo ? 1.5 : 0);

/** Sets the context's font only when it changes, since that is slow. */
function fontSetter({ context }: Frame): (lettering: Lettering) => void {
  let current: Lettering | undefined;
  return (lettering) => {
    if (lettering !== current) context.font = fontOf(lettering);
    current = lettering;
  };
}

/** For one painting, during which nothing else may write on the context. */
export function measurer(frame: Frame): Measure {
  const [letterings, setFont] = [letteringsAt(frame.scale), fontSetter(frame)];
  const widths = new Map<string, number>();
  return (text, kind) => {
    const lettering = letterings[kind];
    // Digits are of one width, so a map's hex numbers are measured once.
    const key = `${kind} ${text.replace(/\d/g, "0")}`;
    if (!widths.has(key)) {
      setFont(lettering);
      widths.set(key, frame.context.measureText(text).width);
    }
    const width = Math.min(widths.get(key) ?? 0, lettering.widest ?? Infinity);
    const margin = marginOf(lettering);
    return { x: width + 2 * margin, y: lettering.size + margin };
  };
}

function plateOf({ left, top, right, bottom }: Box): string {
  const [across, down] = [right - left - 6, bottom - top - 6];
  return `M${left + 3} ${top}h${across}q3 0 3 3v${down}q0 3 -3 3h${-across}q-3 0 -3 -3v${-down}q0 -3 3 -3Z`;
}

/** It points to the counter that the plate is for, which in a crowd is not plain. */
function tailOf({ x, y, side: { x: across, y: down } = { x: 0, y: 0 } }: Spot): string {
  return `M${x + 4 * down} ${y + 4 * across}L${x - 4 * across} ${y - 4 * down}L${x - 4 * down} ${y - 4 * across}Z`;
}

export function paintLabels(frame: Frame, labels: PlacedLabel[]): void {
  const { context, scale } = frame;
  const [letterings, setFont] = [letteringsAt(scale), fontSetter(frame)];
  context.save();
  context.scale(1 / scale, 1 / scale);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.setLineDash([]);
  for (const { label, text, spot, box } of labels) {
    const lettering = letterings[label.kind];
    const { x, y } = middleOf(box);
    const width = box.right - box.left - 2 * marginOf(lettering) + 0.01;
    setFont(lettering);
    if (lettering.plate) {
      paint(context, plateOf(box), lettering.plate);
      paint(context, tailOf(spot), lettering.plate);
    }
    if (lettering.halo) {
      context.strokeStyle = lettering.halo;
      context.lineWidth = lettering.size / 4;
      context.strokeText(text, x, y + 0.5, width);
    }
    context.fillStyle = lettering.colour;
    context.fillText(text, x, y + 0.5, width);
  }
  context.restore();
}
