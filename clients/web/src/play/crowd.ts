// Who stands where, for the stacking limit and for keeping bases apart.

import type { Place } from "#wire/board";
import type { Order } from "#wire/order";
import type { Snapshot } from "#wire/view";
import { isOnBoard, isReferee } from "../game/seat-context";
import { unitIn } from "../game/unit-index";
import { type Board, keyOf, samePlace } from "../map/board";

export interface Stand {
  at: Place;
  /** 0 on hexes. */
  base: number;
}

export class Crowd {
  private readonly squares = new Map<string, Map<string, Stand>>();
  private readonly squareOf = new Map<string, string>();

  /** No stand that is put in it, or asked about, may be wider than `widest`. */
  constructor(
    private readonly board: Board,
    private readonly widest: number,
  ) {}

  put(id: string, stand: Stand): void {
    this.squares.get(this.squareOf.get(id) ?? "")?.delete(id);
    const square = this.square(stand.at, 0, 0);
    this.squareOf.set(id, square);
    this.squares.set(square, (this.squares.get(square) ?? new Map<string, Stand>()).set(id, stand));
  }

  /** The ids of those that are in the hex, or whose bases would overlap that one. */
  at({ at, base }: Stand): string[] {
    const { board } = this;
    if (board.kind === "hex") return [...(this.squares.get(keyOf(at))?.keys() ?? [])];
    return [-1, 0, 1]
      .flatMap((across) => [-1, 0, 1].map((down) => this.square(at, across, down)))
      .flatMap((square) => [...(this.squares.get(square) ?? [])])
      .filter(([, other]) => board.distance(at, other.at) < (base + other.base) / 2 - 1e-4)
      .map(([id]) => id);
  }

  private square(place: Place, across: number, down: number): string {
    if (place.kind.case !== "point") return keyOf(place);
    const { x, y } = place.kind.value;
    const width = this.widest || 1;
    return `${Math.floor(x / width) + across} ${Math.floor(y / width) + down}`;
  }
}

export const widestOf = (stands: { base: number }[]): number =>
  stands.reduce((most, { base }) => Math.max(most, base), 0);

/** The side's units, each where its sealed move ends if it has one, as the server counts them. */
export function crowdIn({ units, sealed }: Snapshot, board: Board): Crowd {
  const ends = new Map(
    sealed.flatMap(({ order }) => {
      const move = order?.kind.case === "move" ? order.kind.value : undefined;
      return move?.units.map((id) => [id, move.path.at(-1)] as const) ?? [];
    }),
  );
  const crowd = new Crowd(board, widestOf(units));
  for (const { id, at, base } of units.filter(isOnBoard))
    if (at) crowd.put(id, { at: ends.get(id) ?? at, base });
  return crowd;
}

/** Tells whether other sealed moves count on the room that one makes, so that it must stand. */
export function roomMakers(view: Snapshot, board: Board): (order: Order | undefined) => boolean {
  const limit = view.briefing?.rules?.stackingLimit ?? 0;
  if (limit === 0 || view.sealed.length < 2 || isReferee(view)) return () => false;
  const crowd = crowdIn(view, board);
  return (order) => {
    const ids = order?.kind.case === "move" ? order.kind.value.units : [];
    const { at, base = 0 } = unitIn(view, ids[0]) ?? {};
    const others = at ? crowd.at({ at, base }).filter((id) => !ids.includes(id)) : [];
    const isComing = (id: string): boolean => !samePlace(unitIn(view, id)?.at, at);
    return others.some(isComing) && others.length + ids.length > limit;
  };
}
