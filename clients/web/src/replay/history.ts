import type { Update } from "#wire/event";
import type { Transcript } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { fold } from "../game/fold";
import type { LogLine } from "../game/log-line";
import { narrate, narrateOpening, narrateTranscript } from "../game/narrate";

const checkpointEvery = 64;

/**
 * Seats that wait for news let one order run through many phases, all at one position. Every seat
 * is told of each new phase, so their count is the same for all, and gives a fraction to add.
 */
function momentsOf({ updates, positions }: Transcript): number[] {
  let begun = 0;
  return updates.map(({ events }, index) => {
    const position = positions[index];
    if (position === undefined) return index + 1;
    if (position !== positions[index - 1]) begun = 0;
    const own = events.filter(({ kind }) => kind.case === "phaseBegan").length;
    const before = begun + Math.max(own - 1, 0);
    begun += own;
    return Number(position) + before / (before + 1);
  });
}

/** One seat's view at any moment of a game. Moment 0 is the opening. */
export class History {
  /** The moment of each update. If the transcripts have positions, those of all seats agree. */
  readonly moments: number[];
  private readonly checkpoints: Snapshot[];

  constructor(
    private readonly transcript: Transcript,
    readonly opening: Snapshot,
  ) {
    this.moments = momentsOf(transcript);
    this.checkpoints = [opening];
  }

  /** The view once that moment is over, and what the seat was told in it. */
  at(moment: number): { view: Snapshot; lines: LogLine[] } {
    if (moment === 0) return { view: this.opening, lines: narrateOpening(this.opening) };
    const first = this.moments.filter((each) => each < moment).length;
    const own = this.transcript.updates.filter((_, index) => this.moments[index] === moment);
    const lines: LogLine[] = [];
    return {
      view: own.reduce((view, update) => narrate(view, update, lines), this.after(first)),
      lines,
    };
  }

  /** All that the seat had been told once that moment was over. */
  logUpTo(moment: number): LogLine[] {
    const count = this.moments.filter((each) => each <= moment).length;
    return narrateTranscript(this.opening, this.transcript.updates.slice(0, count));
  }

  /** Those of the moments after one, up to another. */
  updatesIn(after: number, upTo: number): Update[] {
    const countTo = (moment: number): number =>
      this.moments.filter((each) => each <= moment).length;
    return this.transcript.updates.slice(countTo(after), countTo(upTo));
  }

  /** The moments at which a phase gave way to another, or to the end of the game. */
  phaseEnds(): number[] {
    const ends = (index: number): boolean | undefined =>
      this.transcript.updates[index]?.events.some(
        ({ kind }) => kind.case && ["phaseBegan", "reset", "gameEnded"].includes(kind.case),
      );
    return this.moments.filter((_, index) => ends(index));
  }

  /** The last moment, up to that one, at which no order was half carried out. */
  settledBy(moment: number): number {
    const position = Math.floor(moment);
    const isMidway = this.moments.some((each) => each > moment && Math.floor(each) === position);
    return isMidway ? (this.moments.filter((each) => each < position).at(-1) ?? 0) : moment;
  }

  private after(count: number): Snapshot {
    const nearest = Math.min(Math.floor(count / checkpointEvery), this.checkpoints.length - 1);
    let view = this.checkpoints[nearest] ?? this.opening;
    let applied = nearest * checkpointEvery;
    for (const update of this.transcript.updates.slice(applied, count)) {
      view = fold(view, update);
      if (++applied % checkpointEvery === 0) this.checkpoints[applied / checkpointEvery] = view;
    }
    return view;
  }
}
