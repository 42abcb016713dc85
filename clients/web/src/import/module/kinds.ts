// Recognises a module's counters from one set-up to the next, where ids and file names all differ.

import type { ModuleCounter } from "#wire/editor";

/** Counters that are alike. */
export interface Kind {
  /** The same in any set-up of the module. */
  key: string;
  counter: ModuleCounter;
}

interface Look {
  name: string;
  group: string;
  /** A fingerprint of its picture. */
  front: string;
}

/** In order. A group may be where a counter was found, and a front may show its state. */
const likenesses: (keyof Look)[][] = [
  ["name", "group", "front"],
  ["name", "front"],
  ["name", "group"],
];

function byLikeness<Id>(looks: Map<Id, Look>, parts: (keyof Look)[]): Map<string, Id[]> {
  const found = new Map<string, Id[]>();
  for (const [id, look] of looks) {
    const text = parts.map((part) => look[part]).join("\n");
    if (!found.get(text)?.push(id)) found.set(text, [id]);
  }
  return found;
}

export class KnownKinds {
  private readonly looks = new Map<string, Look>();

  /** A counter that could be either of two from before is taken for a new kind. */
  recognise(counters: ModuleCounter[], fingerprintOf: (picture: string) => string): Kind[] {
    const strangers = new Map(
      counters.map((counter): [ModuleCounter, Look] => {
        const { name, group, faces } = counter;
        return [counter, { name, group, front: fingerprintOf(faces[0]?.pictures[0] ?? "") }];
      }),
    );
    const unclaimed = new Map(this.looks);
    const keys = new Map<ModuleCounter, string>();
    for (const parts of likenesses) {
      const earlier = byLikeness(unclaimed, parts);
      for (const [text, [counter, twin]] of byLikeness(strangers, parts)) {
        const [key, other] = earlier.get(text) ?? [];
        if (!counter || twin || !key || other) continue;
        keys.set(counter, key);
        strangers.delete(counter);
        unclaimed.delete(key);
      }
    }
    for (const [counter, look] of strangers) {
      const key = String(this.looks.size);
      keys.set(counter, key);
      this.looks.set(key, look);
    }
    return counters.map((counter) => ({ key: keys.get(counter) ?? "", counter }));
  }
}
