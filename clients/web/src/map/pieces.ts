// Turns a view into the stacks and last-known marks to draw on the map.

import type { Place } from "#wire/board";
import type { Briefing } from "#wire/briefing";
import type { Contact, LastKnown } from "#wire/contact";
import type { Unit } from "#wire/unit";
import type { Snapshot } from "#wire/view";
import { inStackOrder, isOnBoard } from "../game/seat-context";
import { datedMarksIn } from "../game/dated-marks";
import { commandName, gradeName, seatName } from "../game/format";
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
  /** For a mark from a letter: whose map it is from, by name. */
  source?: string;
  /** Set if another piece lies on it: the bearing at which it peeps out. */
  aside?: number;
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
    isHeadquarters: any("isHeadquarters"),
  };
}

/** Free text is shown as it was typed. */
function tagsOfUnit(briefing: Briefing | undefined, unit: Unit): string[] {
  const own = privateMarkersOf(briefing, unit);
  const forRules = unit.markers.filter((marker) => !own.includes(marker));
  return [...tagsOf(forRules), ...unit.shownMarkers, ...own];
}

const corners = [315, 45, 225, 135];

/** Friends and marks make way for whatever lies on them, each to a corner of its own. */
function spreadOut(pieces: Piece[]): Piece[] {
  const above = new Map<string, Piece[]>();
  for (const piece of [...pieces].reverse()) {
    const others = above.get(keyOf(piece.place)) ?? [];
    const isCovered = others.some(({ mark }) => !mark);
    if (others.length > 0 && (piece.faces[0]?.isFriend === true || piece.source !== undefined))
      piece.aside = corners[(others.length - 1) % corners.length];
    else if (piece.mark && isCovered)
      piece.aside =
        corners[others.filter(({ aside, mark }) => aside && !mark).length % corners.length];
    above.set(keyOf(piece.place), [...others, piece]);
  }
  return pieces;
}

/** Where its middle is drawn, when it is `size` across. */
export const drawnAt = ({ at, aside, mark }: Piece, size: number): XY =>
  aside === undefined ? at : towards(at, aside, size * (mark ? 0.4 : 0.55));

/** Marks first, since they lie underneath. */
export function piecesOf(view: Snapshot, board: Board): Piece[] {
  const { briefing } = view;
  const scale = board.kind === "table" ? board.scale : 0;
  const ofContact = (contact: Contact | undefined, mark?: LastKnown, source?: string): Piece[] => {
    if (!contact?.at) return [];
    const seen = contact.detail.case === "contents" ? contact.detail.value.units : [];
    const faces = mark
      ? faceOfMark(briefing, contact, mark, source !== undefined)
      : facesOfContact(briefing, contact);
    const grade = gradeName(contact.grade);
    const graded = ["", "exposed", "visible"].includes(grade) ? [] : [grade];
    const markers = new Set(seen.flatMap((unit) => unit.shownMarkers));
    const tags = mark
      ? []
      : [commandName(briefing, contact), ...graded, ...markers].filter(Boolean);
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
        source,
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
  const headquarters = new Set(view.staffs.map((staff) => staff.headquarters));
  const own = [...stacks.values()].flatMap((stack): Piece[] => {
    const units = inStackOrder(briefing, stack);
    const [top] = units;
    if (!top?.at) return [];
    const faces = units.map((unit) => ({
      ...faceOfUnit(briefing, unit),
      isHeadquarters: headquarters.has(unit.id),
    }));
    const tags = [...new Set(units.flatMap((unit) => tagsOfUnit(briefing, unit)))];
    const facing = hasFacing(briefing) ? top.facing : undefined;
    return [
      { place: top.at, at: board.at(top.at), faces, units, tags, base: top.base * scale, facing },
    ];
  });
  const dated = datedMarksIn(view).reverse();
  return spreadOut([
    ...dated.flatMap(({ contact, mark, from }) =>
      ofContact(contact, mark, seatName(briefing, from)),
    ),
    ...view.lastKnown.flatMap((mark) => ofContact(mark.contact, mark)),
    ...view.contacts.flatMap((contact) => ofContact(contact)),
    ...own,
  ]);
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

/** Hit test. A counter wins over a mark, and a friend is picked only where it peeps out. */
export function pieceAt(
  pieces: Piece[],
  board: Board,
  point: XY,
  scale: number,
): Piece | undefined {
  const hex = board.kind === "hex" ? keyOf(board.placeAt(point)) : undefined;
  const offOf = (piece: Piece): number => gap(drawnAt(piece, sizeOf(piece, board, scale)), point);
  const covers = (piece: Piece): boolean =>
    offOf(piece) <= radiusOf(piece, board, scale) + 2 / scale;
  const under = pieces.filter((piece) =>
    hex === undefined
      ? covers(piece)
      : keyOf(piece.place) === hex || (piece.aside !== undefined && !piece.mark && covers(piece)),
  );
  const isMark = (piece: Piece): number => Number(piece.mark !== undefined);
  const isOnTop = (piece: Piece): number => Number(piece.aside === undefined && covers(piece));
  return under
    .reverse()
    .sort((a, b) => isMark(a) - isMark(b) || isOnTop(b) - isOnTop(a) || offOf(a) - offOf(b))[0];
}
