// Which hexes a person painted, and which were suggested from the picture.

/** Each hex is `1000 * row + column`, from 0, which holds when the map changes size. */
export interface Provenance {
  /** Painted with the default terrain, which leaves no other trace. */
  bare: number[];
  suggested: number[];
  /** Those of `suggested` that may well be wrong. */
  doubtful: number[];
}
