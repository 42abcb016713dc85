import { create } from "@bufbuild/protobuf";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Place } from "#wire/board";
import { SendLetterSchema } from "#wire/post";
import type { Snapshot } from "#wire/view";
import { samePlace } from "../map/board";
import type { UnsentLetter } from "../net/unsent-letter";
import { FormMemory } from "../ui/form-memory";

export const mostWaypoints = 8;

/** A commander's letter in the making, and which of the maps that came are on show. */
export class Post {
  readonly memory = new FormMemory();
  readonly isWriting = signal(false);
  readonly reader = signal("");
  /** The places that the courier is to ride by. */
  readonly via = signal<Place[]>([]);
  /** Its text. The outbox stores that, and a reload must not offer it to be sent again. */
  readonly beingSent = signal<string | undefined>(undefined);
  /** The writers whose maps are hidden. */
  readonly hidden = signal<string[]>([]);
  /** The letter is on screen. */
  readonly isInHand = computed(() => this.isWriting.value && this.tab.value === "Letters");
  /** The next pick on the map is for `via`. */
  readonly isPicking = computed(() => this.wantsPlace.value && this.isInHand.value);
  /** A warning for whatever would leave the letter behind. */
  readonly unsent = computed(() =>
    this.memory.textOf("text")?.trim() ? "You have a letter that is not sent." : undefined,
  );

  private readonly wantsPlace = signal(false);

  constructor(private readonly tab: ReadonlySignal<string>) {}

  /** Takes up the letter that an earlier page left, and stores each change from now on. */
  keepIn(store: UnsentLetter): () => void {
    const left = store.load();
    if (left) {
      this.memory.fill("text", left.text);
      this.memory.fill("map", left.encloseMap);
      this.reader.value = left.to;
      this.via.value = left.via;
      this.isWriting.value = true;
    }
    return effect(() => {
      const [text, encloseMap] = [this.memory.textOf("text"), this.memory.isTicked("map")];
      const letter = { to: this.reader.value, text, encloseMap, via: this.via.value };
      const isUnsent = this.unsent.value !== undefined && text !== this.beingSent.value;
      store.save(isUnsent ? create(SendLetterSchema, letter) : undefined);
    });
  }

  setPicking(isPicking: boolean): void {
    this.wantsPlace.value = isPicking;
  }

  pick(place: Place | undefined): void {
    const via = this.via.value;
    if (place && !samePlace(place, via.at(-1))) this.via.value = [...via, place];
    this.setPicking(false);
  }

  toggleMap(writer: string): void {
    const hidden = this.hidden.value;
    const others = hidden.filter((each) => each !== writer);
    this.hidden.value = hidden.includes(writer) ? others : [...hidden, writer];
  }

  withShownMaps(view: Snapshot): Snapshot {
    const hidden = this.hidden.value;
    if (hidden.length === 0) return view;
    return { ...view, enclosures: view.enclosures.filter(({ from }) => !hidden.includes(from)) };
  }
}
