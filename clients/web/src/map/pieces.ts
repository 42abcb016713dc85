// Turns a view into the stacks and last-known marks to draw on the map.

import type { Place } from "#wire/board";
import type { Briefing } from "#wire/briefing";
import type { Contact, LastKnown } from "#wire/contact";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { inStackOrder, isOnBoard } from "../game/seat-context";
import { gradeName } from "../game/format";
import { tagsOf } from "../game/markers";
import { type Board, keyOf } from "./board";
import {
  type Face,
  faceOfMark,
  faceOfUnit,
  facesOfContact,
  hasFacing,
  privateMarkersOf,
} from "./faces";
import { gap, towards, type XY } from "./geometry";
import { hullLength } from "./ships";

export interface Piece {
  place: Place;
  at: XY;
  /** The top first, here and in `units`. */
  faces: Face[];
  units: Unit[];
  contact?: Contact;
  /** Set if the contact is only where it was last known to be. */
  mark?: LastKnown;
  /** Its markers, in words. */
  tags: string[];
  /** On a table, in the drawing's units. */
  base: number;
  facing?: number;
}

/** What is drawn of a stack: its top counter, with the badges of all those under it too. */
export function topOf({ faces }: Piece): Face | undefined {
  const [top] = faces;
  if (!top || faces.length === 1) return top;
  const any = (badge: keyof Face): boolean => faces.some((face) => face[badge]);
  return {
    ...top,
    hasPrivateMarker: any("hasPrivateMarker"),
    hasShownMarker: any("hasShownMarker"),
    isOnShow: any("isOnShow"),
  };
}

/** Free text is shown as it was typed. */
function tagsOfUnit(briefing: Briefing | undefined, unit: Unit): string[] {
  const own = privateMarkersOf(briefing, unit);
  const forRules = unit.markers.filter((marker) => !own.includes(marker));
  return [...tagsOf(forRules), ...unit.shownMarkers, ...own];
}

/** Last-known marks first, since they lie underneath. */
export function piecesOf(view: Snapshot, board: Board): Piece[] {
  const { briefing } = view;
  const scale = board.kind === "table" ? board.scale : 0;
  const ofContact = (contact: Contact | undefined, mark?: LastKnown): Piece[] => {
    if (!contact?.at) return [];
    const seen = contact.detail.case === "contents" ? contact.detail.value.units : [];
    const faces = mark ? faceOfMark(briefing, contact, mark) : facesOfContact(briefing, contact);
    const grade = gradeName(contact.grade);
    const graded = ["", "exposed", "visible"].includes(grade) ? [] : [grade];
    const tags = mark ? [] : [...graded, ...new Set(seen.flatMap((unit) => unit.shownMarkers))];
    const base = Math.max(0, ...seen.map((unit) => unit.base * scale));
    const facing =
      hasFacing(briefing) && !mark && faces[0]?.level === "full" ? seen[0]?.facing : undefined;
    return [
      {
        place: contact.at,
        at: board.at(contact.at),
        faces,
        units: [],
        contact,
        mark,
        tags,
        base,
        facing,
      },
    ];
  };
  const stacks = new Map<string, Unit[]>();
  for (const unit of view.units.filter(isOnBoard)) {
    if (!stacks.get(keyOf(unit.at))?.push(unit)) stacks.set(keyOf(unit.at), [unit]);
  }
  const own = [...stacks.values()].flatMap((stack): Piece[] => {
    const units = inStackOrder(briefing, stack);
    const [top] = units;
    if (!top?.at) return [];
    const faces = units.map((unit) => faceOfUnit(briefing, unit));
    const tags = [...new Set(units.flatMap((unit) => tagsOfUnit(briefing, unit)))];
    const facing = hasFacing(briefing) ? top.facing : undefined;
    return [
      { place: top.at, at: board.at(top.at), faces, units, tags, base: top.base * scale, facing },
    ];
  });
  return [
    ...view.lastKnown.flatMap((mark) => ofContact(mark.contact, mark)),
    ...view.contacts.flatMap((contact) => ofContact(contact)),
    ...own,
  ];
}

/** Its width in the drawing's units. A model is never too small to read, whatever its base. */
export function sizeOf(piece: Pick<Piece, "base">, board: Board, scale: number): number {
  if (board.kind === "hex") return Math.min(Math.max(58, Math.min(70, 34 / scale)), 96 / scale);
  const least = Math.min(34, 14 + 36 * scale);
  return Math.min(Math.max(piece.base, least / scale), 72 / scale);
}

/** Below this many CSS pixels a counter shows only its symbol, and its picture is not fetched. */
export const leastLegible = 23;

/** A hull must lie within its hex. On a table it has room to be larger than a model. */
export const hullSize = ({ kind }: Board, size: number): number =>
  kind === "hex" ? Math.min(size * 1.15, 64) : size * 1.28;

/** The radius of a circle that holds it. */
export function radiusOf(
  piece: Pick<Piece, "base" | "faces">,
  board: Board,
  scale: number,
): number {
  const size = sizeOf(piece, board, scale);
  const isHull = piece.faces[0]?.heading !== undefined;
  return Math.max(piece.base, isHull ? hullSize(board, size) * hullLength : size) / 2;
}

/** The triangle that shows which way it faces. A hull needs none. */
export function pointerOf(
  { at, base, facing, faces }: Piece,
  size: number,
): { corners: XY[]; middle: XY } | undefined {
  if (facing === undefined || faces[0]?.heading !== undefined) return undefined;
  const radius = Math.max(base, size) * (base > 0 ? 0.5 : 0.6);
  const spread = (24 * size) / Math.max(base, size);
  return {
    corners: [
      towards(at, facing - spread, radius),
      towards(at, facing, radius + size * 0.3),
      towards(at, facing + spread, radius),
    ],
    middle: towards(at, facing, radius + size * 0.15),
  };
}

/** Hit test. A counter wins over a last-known mark. */
export function pieceAt(
  pieces: Piece[],
  board: Board,
  point: XY,
  scale: number,
): Piece | undefined {
  const hex = board.kind === "hex" ? keyOf(board.placeAt(point)) : undefined;
  const under = pieces.filter((piece) =>
    hex === undefined
      ? gap(piece.at, point) <= radiusOf(piece, board, scale) + 2 / scale
      : keyOf(piece.place) === hex,
  );
  const isMark = (piece: Piece): number => Number(piece.mark !== undefined);
  return under
    .reverse()
    .sort((a, b) => isMark(a) - isMark(b) || gap(a.at, point) - gap(b.at, point))[0];
}
