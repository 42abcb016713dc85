// Keeps the palette in step with a draft's rules, through undo and redo as well.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { HostApi } from "../net/http";
import type { Draft } from "./draft/draft";
import { type TomlTable, writeToml } from "./draft/toml";
import { type Palette, paletteFor, rulesPartOf } from "./palette";

function blankMapFor({ sheet }: Draft): TomlTable {
  const { kind, rest: { unit, ground_scale } = {} } = sheet;
  if (kind === "hex") return { kind, columns: 2, rows: 2 };
  return { kind, width: 2, depth: 2, unit, ground_scale };
}

const keyOf = (draft: Draft): string =>
  writeToml({ ...rulesPartOf(draft.settings), map: blankMapFor(draft) });

export class Palettes {
  private readonly known;
  private readonly key = computed(() => keyOf(this.draft.value));
  /** It serves until the palette for a change has come. */
  private last;
  readonly current = computed(
    (): Palette => (this.last = this.known.value.get(this.key.value) ?? this.last),
  );

  constructor(
    private readonly api: HostApi,
    private readonly draft: ReadonlySignal<Draft>,
    first: Palette,
  ) {
    this.last = first;
    this.known = signal(new Map([[keyOf(draft.peek()), first]]));
  }

  start(): () => void {
    // The checks say why, if it cannot be had.
    return this.key.subscribe(() => void this.load(this.draft.peek()).catch(() => undefined));
  }

  /** Throws if the server refuses the draft's rules. */
  async load(draft: Draft): Promise<Palette> {
    const key = keyOf(draft);
    const known = this.known.peek().get(key);
    if (known) return known;
    const palette = await paletteFor(this.api, draft.settings, blankMapFor(draft));
    this.known.value = new Map(this.known.peek()).set(key, palette);
    return palette;
  }
}
