// When the account of what happened shows, and what it covers.

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Account, accountOf, standing } from "../game/account";
import { type Beat, beatsOf } from "../game/beats";
import { linesAfter } from "../game/bookmark";
import type { LogLine } from "../game/log-line";
import { isReferee } from "../game/seat-context";
import { type Game, useGame } from "./game";
import { Inbox } from "./inbox";

/** There the account takes the place of the open tab. This is as in story.css. */
export const isCramped = (): boolean =>
  matchMedia(
    "(max-width: 820px) and (orientation: portrait), (max-width: 560px), (max-height: 560px)",
  ).matches;

const isTyping = (): boolean =>
  document.activeElement?.matches("input:not([type=checkbox]), textarea") === true;

export class Story {
  readonly chat: Inbox;
  readonly reports: Inbox;
  readonly letters: Inbox;
  /** Folded, it is one line. */
  readonly state = signal<"closed" | "folded" | "open">("closed");
  /** Set while it is being played on the map. */
  readonly beats = signal<Beat[] | undefined>(undefined);
  /** The sequence at which the player left off. */
  readonly since: ReadonlySignal<bigint>;
  readonly lines: ReadonlySignal<LogLine[]>;
  readonly account: ReadonlySignal<Account | undefined>;
  /** The referee and spectators see play as it goes, and get an account only by asking. */
  readonly isOnlooker: boolean;

  /** Keeps an account that came while the player was busy from being lost to their next order. */
  private readonly heldFrom = signal<bigint | undefined>(undefined);
  private heardUpTo: bigint | undefined;
  private acted: bigint | undefined;

  constructor(private readonly game: Game) {
    const { session, view } = game;
    const coversTab = (): boolean => this.state.value === "open" && isCramped();
    this.chat = new Inbox(game, "Chat", coversTab);
    this.reports = new Inbox(game, "Log", coversTab);
    this.letters = new Inbox(game, "Letters", coversTab);
    this.isOnlooker = isReferee(view.peek()) || session.onlyWatches;
    this.since = computed(() => {
      if (!this.isOnlooker) return this.heldFrom.value ?? session.bookmark.value.since;
      // They may have given no order of late, so it is this phase and the one before.
      return session.log.value.filter(({ kind }) => kind === "phase").at(-2)?.sequence ?? 0n;
    });
    this.lines = computed(() => linesAfter(session.log.value, this.since.value));
    this.account = computed(() => {
      const since = this.since.value;
      const chat = this.chat.unread.value.filter(({ sequence }) => sequence > since);
      return accountOf(this.lines.value, chat, view.value);
    });
  }

  start(): () => void {
    const { session, plotter, tab } = this.game;
    const stops = [this.chat.start(), this.reports.start(), this.letters.start()];
    stops.push(
      effect(() => {
        const [log, { acted }] = [session.log.value, session.bookmark.value];
        if (session.returnedAt.value !== undefined) untracked(() => this.hear(log, acted));
      }),
      onChange(session.caughtUpAt, () => this.offer()),
      onChange(plotter.selected, (ids) => ids.length > 0 && this.makeWay()),
      onChange(plotter.place, (place) => place && this.makeWay()),
      onChange(this.game.mapTools.tool, () => this.makeWay()),
      onChange(tab, () => this.onTabChosen()),
    );
    return () => [...stops, () => this.stop()].forEach((stop) => stop());
  }

  open(): void {
    this.state.value = "open";
  }

  dismiss(): void {
    this.state.value = "closed";
    this.heldFrom.value = undefined;
  }

  play(): void {
    const { opening, updates } = this.game.session.past;
    const beats = opening ? beatsOf(standing(this.lines.peek()), opening, updates) : [];
    const { post } = this.game;
    if (beats.length === 0) return;
    this.beats.value = beats.map((beat) => ({
      ...beat,
      before: post.withShownMaps(beat.before),
      after: post.withShownMaps(beat.after),
    }));
  }

  stop(): void {
    this.beats.value = undefined;
  }

  onTabChosen(): void {
    if (isCramped() && this.state.peek() === "open") this.state.value = "folded";
  }

  /** The player has turned to the game. */
  private makeWay(): void {
    this.stop();
    if (this.state.peek() !== "open") return;
    this.state.value = "folded";
    this.heldFrom.value = undefined;
  }

  private hear(log: LogLine[], acted: bigint): void {
    const isReturn = this.heardUpTo === undefined;
    const fresh = linesAfter(log, this.heardUpTo ?? 0n);
    this.heardUpTo = this.game.view.peek().sequence;
    const endsPhase = fresh.some(({ kind }) => kind === "phase");
    if (acted !== this.acted) {
      this.stop();
      if (this.heldFrom.peek() === undefined || this.state.peek() === "open" || endsPhase)
        this.dismiss();
    }
    this.acted = acted;
    if (isReturn || endsPhase || fresh.some(({ topic }) => topic === "referee")) this.offer();
  }

  private offer(): void {
    const { plotter, session, view } = this.game;
    // The referee who gives a seat's orders has seen the truth, and has the reports.
    if (this.isOnlooker || session.link.view !== undefined || !this.account.peek()) return;
    if (this.state.peek() === "open") return;
    const isBusy = !!(plotter.draft.peek() ?? plotter.armed.peek()) || isTyping();
    if (isBusy) this.heldFrom.value = this.since.peek();
    this.state.value = isBusy || (view.peek().result && isCramped()) ? "folded" : "open";
  }
}

function onChange<Value>(
  source: ReadonlySignal<Value>,
  act: (value: Value) => unknown,
): () => void {
  let last = source.peek();
  return source.subscribe((value) => {
    if (value !== last) act(value);
    last = value;
  });
}

const stories = new WeakMap<Game, Story>();

/** It lives as long as the game's screen, so a hot-seat handover throws it away too. */
export function useStory(): Story {
  const game = useGame();
  const story = stories.get(game) ?? new Story(game);
  stories.set(game, story);
  return story;
}
