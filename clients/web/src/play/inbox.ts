import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { linesAfter } from "../game/bookmark";
import type { LogLine } from "../game/log-line";
import { ReadMarks } from "../net/read-marks";
import { isPersonal } from "./company";
import type { Game } from "./game";

/** The messages of one tab that have come since it was last open. */
export class Inbox {
  readonly unread: ReadonlySignal<LogLine[]>;
  /** Not known until the log is whole. */
  readonly readUpTo = signal<bigint | undefined>(undefined);
  private readonly marks: ReadMarks | undefined;

  constructor(
    private readonly game: Game,
    private readonly tab: NonNullable<LogLine["inbox"]>,
    private readonly isCovered: () => boolean,
  ) {
    const { session, briefing } = game;

    // On a shared screen, even a sequence would tell the next player how much the last was told.
    const isPrivate = isPersonal(session);
    this.marks = isPrivate
      ? new ReadMarks(session.link.gameId, briefing.seat?.name ?? "")
      : undefined;
    this.unread = computed(() => {
      const since = this.readUpTo.value;
      if (since === undefined) return [];
      return linesAfter(session.log.value, since).filter(({ inbox }) => inbox === tab);
    });
  }

  start(): () => void {
    const { session, tab, view } = this.game;
    return effect(() => {
      if (session.returnedAt.value === undefined) return;
      if (this.readUpTo.peek() === undefined) {
        const stored = this.marks?.load(this.tab);
        const isSound = stored !== undefined && stored <= view.peek().sequence;
        const leftOff = session.onlyWatches
          ? session.returnedAt.value
          : session.bookmark.peek().since;
        this.readTo(isSound ? stored : leftOff);
      }
      const last =
        tab.value === this.tab && !this.isCovered() ? this.unread.value.at(-1) : undefined;
      if (last) this.readTo(last.sequence);
    });
  }

  private readTo(sequence: bigint): void {
    this.readUpTo.value = sequence;
    this.marks?.save(this.tab, sequence);
  }
}
