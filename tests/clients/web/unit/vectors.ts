import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** Reads a list from tests/vectors, whose README gives the formats. */
export function readVectors<Vector>(name: string): Vector[] {
  const file = new URL(`../../../vectors/${name}`, import.meta.url);
  const vectors = JSON.parse(readFileSync(file, "utf8")) as Vector[];
  assert.notEqual(vectors.length, 0);
  return vectors;
}
