import type { Update } from "#wire/event";
import type { Transcript } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { fold } from "../game/fold";
import type { LogLine } from "../game/log-line";
import { narrate, narrateOpening, narrateTranscript } from "../game/narrate";
import { momentsOf } from "./moments";

const checkpointEvery = 64;

/** One seat's view at any moment of a game. Moment 0 is the opening. */
export class History {
  /** The moment of each update. If the transcripts have positions, those of all seats agree. */
  readonly moments: number[];
  private readonly checkpoints: Snapshot[];

  /** `truth` is the referee's transcript. Without it, one of a seat that waited may be out of step. */
  constructor(
    private readonly transcript: Transcript,
    readonly opening: Snapshot,
    truth = transcript,
  ) {
    this.moments = momentsOf(transcript, opening.briefing?.seat?.name ?? "", truth);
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
