import { signal } from "@preact/signals";
import type { SightPreview } from "#wire/query";

/** Undefined if there is no answer. */
type Ask = (sequence: bigint) => Promise<SightPreview | undefined>;

/** A timeline that is being dragged rests for less than this. */
const restMs = 150;
/** Long enough for most replies, and shorter than a step of a replay that is playing. */
const staleForMs = 500;
const mostKept = 24;

/** One seat's shading at the moment that a replay shows. It has one question out at a time. */
export class PastSight {
  readonly shown = signal<{ sequence: bigint; sight: SightPreview } | undefined>(undefined);

  private readonly kept = new Map<bigint, SightPreview>();
  private wanted: bigint | undefined;
  private isAsking = false;
  private rest: ReturnType<typeof setTimeout> | undefined;
  private expiry: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly ask: Ask) {}

  /** The last moment's shading stays briefly, so that a replay does not flicker as it plays. */
  want(sequence: bigint): void {
    this.wanted = sequence;
    clearTimeout(this.rest);
    this.rest = undefined;
    if (this.showIfKept(sequence)) return;
    this.expiry ??= setTimeout(() => (this.shown.value = undefined), staleForMs);
    this.rest = setTimeout(() => {
      this.rest = undefined;
      void this.fetch();
    }, restMs);
  }

  stop(): void {
    this.wanted = undefined;
    clearTimeout(this.rest);
    clearTimeout(this.expiry);
  }

  private showIfKept(sequence: bigint): boolean {
    const sight = this.kept.get(sequence);
    if (!sight) return false;
    clearTimeout(this.expiry);
    this.expiry = undefined;
    this.shown.value = { sequence, sight };
    return true;
  }

  private async fetch(): Promise<void> {
    const asked = this.wanted;
    if (this.isAsking || asked === undefined || this.kept.has(asked)) return;
    this.isAsking = true;
    const sight = await this.ask(asked);
    this.isAsking = false;
    if (sight) this.kept.set(asked, sight);
    for (const oldest of [...this.kept.keys()].slice(0, -mostKept)) this.kept.delete(oldest);
    if (this.wanted === asked) this.showIfKept(asked);
    else if (this.rest === undefined) await this.fetch();
  }
}
