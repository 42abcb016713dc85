// Tells made-up updates to Blue, in the JSON of the wire.

import { fromJson, type JsonObject } from "@bufbuild/protobuf";
import { type Update, UpdateSchema } from "#wire/event";
import { type Snapshot, SnapshotSchema } from "#wire/view";
import type { LogLine } from "../../../../clients/web/src/game/log-line";
import { narrate } from "../../../../clients/web/src/game/narrate";

export const briefing = {
  seat: { name: "blue", side: "blue" },
  sides: [{ id: "blue" }, { id: "red" }],
};

export const unit = (name: string, hex: string, strength = 4): JsonObject => ({
  id: name,
  name,
  side: "blue",
  at: { hex },
  strength,
});

/** The units are given by their names and strengths. */
export const contact = (id: number, hex: string, units: Record<string, number>): JsonObject => ({
  id,
  at: { hex },
  observed: true,
  contents: {
    side: "red",
    units: Object.entries(units).map(([name, strength]) => ({ name, type: "foot", strength })),
  },
});

export const steps = (id: string | number, ...hexes: string[]): JsonObject[] =>
  hexes.map((hex) => ({
    [typeof id === "string" ? "unitMoved" : "contactMoved"]: { id, to: { hex } },
  }));

export const combat = (fields: JsonObject): JsonObject => ({
  notice: { combat: { kind: "COMBAT_KIND_FIRE", ...fields } },
});

export interface Telling {
  opening: Snapshot;
  updates: Update[];
  view: Snapshot;
  log: LogLine[];
  texts: string[];
}

/** Each update is its events, or all of its fields. */
export function tell(start: JsonObject, ...each: (JsonObject[] | JsonObject)[]): Telling {
  const opening = fromJson(SnapshotSchema, { briefing, ...start });
  const updates = each.map((given, index) =>
    fromJson(UpdateSchema, {
      sequence: String(index + 1),
      ...(Array.isArray(given) ? { events: given } : given),
    }),
  );
  const log: LogLine[] = [];
  const view = updates.reduce((before, update) => narrate(before, update, log), opening);
  return { opening, updates, view, log, texts: log.map(({ text }) => text) };
}
