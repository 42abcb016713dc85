import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { batch, signal } from "@preact/signals";
import { ErrorCode, type Handover, type ServerMessage } from "#wire/connection";
import type { Update } from "#wire/event";
import { OrderSchema, RejectionSchema } from "#wire/order";
import type { QuerySchema, Reply, Transcript } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { type Bookmark, bookmarkAt, bookmarkFor, noBookmark } from "../game/bookmark";
import type { LogLine } from "../game/log-line";
import { narrate, narrateOpening } from "../game/narrate";
import { isAwaited } from "../game/seat-context";
import { bytesIn, Connection } from "./connection";
import { credentialOf, type GameLink, isForSpectators, randomText } from "./links";
import { type Answer, Outbox } from "./outbox";

type OrderInit = MessageInitShape<typeof OrderSchema>;
export type OrderKind = NonNullable<OrderInit["kind"]>;
export type QueryKind = NonNullable<MessageInitShape<typeof QuerySchema>["kind"]>;

/** So that a burst of updates is drawn a few times, and not once for each. */
const publishEveryMs = 40;
const retryMs = 1000;
const usualFrameLimit = 256 * 1024;

/** One seat's view, kept up to date across lost connections, and the way to give its orders. */
export class Session {
  readonly view = signal<Snapshot | undefined>(undefined);
  readonly log = signal<LogLine[]>([]);
  /** The sequence of the answer to this seat's last order. */
  readonly lastAnswer = signal(0n);
  readonly bookmark = signal(noBookmark);
  /** The sequence at which the seat came back, once the log holds all that it missed. */
  readonly returnedAt = signal<bigint | undefined>(undefined);
  /** The sequence of the last update that a lost connection held up, once that has come. */
  readonly caughtUpAt = signal(0n);
  /** The updates behind the log, and the view before them, to draw past views from. */
  past: { opening?: Snapshot; updates: Update[] } = { updates: [] };
  readonly status = signal<"connecting" | "live" | "lost">("connecting");
  /** Why the server cannot serve the game for now, if it has said. */
  readonly outageReason = signal<string | undefined>(undefined);
  /** Why the server refused this link. */
  readonly refusal = signal<string | undefined>(undefined);
  /** Hot-seat: the seat whose player must confirm. */
  readonly handover = signal<string | undefined>(undefined);
  /** Hot-seat: what a curtain may name before there is any view. */
  readonly publicNames = signal<Handover | undefined>(undefined);
  readonly outbox: Outbox;
  readonly onlyWatches: boolean;

  private readonly connection: Connection;
  private readonly queries = new Map<string, (reply: Reply | undefined) => void>();
  private readonly idSuffix = randomText(3);
  private count = 0;
  private latest: Snapshot | undefined;
  private unpublished: LogLine[] = [];
  private unpublishedMark = noBookmark;
  private publishing = 0;
  /** Each hands over an answer, once the view that it left is published. */
  private unsettled: (() => void)[] = [];
  private missedUpTo = 0n;
  /** Set while the outbox waits to be resent, so that no new order goes ahead of it. */
  private resending: symbol | undefined;
  /** The snapshot whose earlier updates have yet to be fetched for the log. */
  private snapshotToBackfill: Snapshot | undefined;
  /** Hot-seat: the seat whose player has lifted the curtain, and waits for the view. */
  private lifting: string | undefined;

  constructor(readonly link: GameLink) {
    const [token, hotSeat] = [credentialOf(link), link.tokens.slice(1)];
    this.onlyWatches = link.view !== undefined || isForSpectators(token);
    this.outbox = new Outbox(link.gameId);
    this.connection = new Connection(link.gameId, {
      hello: () => ({
        token,
        hotSeat,
        view: link.view,
        resumeAfter: this.latest?.sequence,
        atScreen: this.latest?.briefing?.seat?.name,
      }),
      receive: (message) => batch(() => this.receive(message)),
      lost: () => {
        this.status.value = "lost";
        this.lifting = undefined;
        this.dropQueries();
      },
      tooLong: (reason) => this.rejectLongest(reason),
    });
  }

  close(): void {
    this.connection.close();
    this.resending = undefined;
    this.dropQueries();
  }

  /** The order is resent after each reconnection or reload, until it is answered or overtaken. */
  order(kind: OrderKind, assumedSequence?: bigint, seat?: string): Promise<Answer> {
    // Ids that count upwards are the quickest for the server.
    const serial = (this.count++ % 36 ** 3).toString(36).padStart(3, "0");
    const id = Date.now().toString(36) + serial + this.idSuffix;
    const order = create(OrderSchema, { id, assumedSequence, seat, kind });
    if (this.handover.peek() !== undefined) return Promise.resolve({});
    if (bytesIn({ case: "order", value: order }) > usualFrameLimit) {
      return Promise.resolve({
        rejection: create(RejectionSchema, { message: "that is too long to send" }),
      });
    }
    const answer = this.outbox.add(order, this.latest?.sequence ?? 0n);
    if (this.isOpen() && !this.resending && this.outbox.has(id))
      this.connection.send({ case: "order", value: order });
    return answer;
  }

  /** Undefined if the connection is lost first. */
  ask(kind: QueryKind, seat = ""): Promise<Reply | undefined> {
    if (!this.isOpen()) return Promise.resolve(undefined);
    const id = String(this.count++);
    this.connection.send({ case: "query", value: { id, seat, kind } });
    return new Promise((resolve) => this.queries.set(id, resolve));
  }

  /** All that a seat has been told. Undefined if that is refused, or the connection is lost. */
  async transcript(seat = "", positions = false, since?: bigint): Promise<Transcript | undefined> {
    let whole: Transcript | undefined;
    do {
      const after = whole?.updates.at(-1)?.sequence ?? since;
      const reply = await this.ask({ case: "replay", value: { after, positions } }, seat);
      if (reply?.kind.case !== "transcript") return undefined;
      const page = reply.kind.value;
      whole = {
        ...page,
        opening: whole?.opening ?? page.opening,
        updates: [...(whole?.updates ?? []), ...page.updates],
        positions: [...(whole?.positions ?? []), ...page.positions],
      };
    } while (whole.more);
    return whole;
  }

  /** Hot-seat: forgets all that the last player was told. */
  drawCurtain(): void {
    batch(() => this.replaceView(undefined));
  }

  /**
   * Hot-seat, in free play. The server is not asked until the curtain is lifted: if a handover to
   * that seat were already on its way, it would take the request as the confirmation.
   */
  passTo(seat: string): void {
    batch(() => {
      this.awaitPlayer(seat);
      this.drawCurtain();
    });
  }

  liftCurtain(): void {
    this.lifting = this.handover.peek();
    this.confirm(this.lifting);
  }

  /** Whether a query would be answered. An effect that calls this runs again when that changes. */
  isOpen(): boolean {
    return this.status.value === "live" && this.handover.value === undefined;
  }

  private receive(message: ServerMessage["kind"]): void {
    switch (message.case) {
      case "snapshot":
        if (!this.mayShow(message.value)) break;
        this.replaceView(message.value);
        this.goLive();
        break;
      case "resumed":
        this.missedUpTo = message.value.sequence;
        this.goLive();
        break;
      case "update":
        this.apply(message.value);
        break;
      case "rejection":
        this.settle(message.value.orderId, { rejection: message.value });
        break;
      case "reply":
        this.queries.get(message.value.queryId)?.(message.value);
        this.queries.delete(message.value.queryId);
        break;
      case "handover":
        this.publicNames.value = message.value;
        this.handOver(message.value.seat);
        break;
      case "error":
        if (message.value.code === ErrorCode.UNAVAILABLE)
          this.outageReason.value = message.value.message;
        if ([ErrorCode.UNAVAILABLE, ErrorCode.OUT_OF_ORDER].includes(message.value.code)) break;
        this.refusal.value = message.value.message;
        this.replaceView(undefined);
        this.close();
    }
  }

  private goLive(): void {
    this.outageReason.value = undefined;
    this.status.value = "live";
    this.handover.value = this.lifting = undefined;
    void this.backfillLog();
    void this.resend();
  }

  /** The game may have gone on, or back, since the orders were given, so that is asked first. */
  private async resend(): Promise<void> {
    const since = this.outbox.since();
    const attempt = since === undefined ? undefined : Symbol();
    this.resending = attempt;
    while (attempt && this.isOpen()) {
      const missed = await this.transcript("", false, since);
      if (!missed) await new Promise((resolve) => setTimeout(resolve, retryMs));
      if (this.resending !== attempt) return;
      if (!missed) continue;
      this.resending = undefined;
      this.publish();
      this.outbox.dropOvertaken(missed.updates);
      for (const value of this.outbox.orders()) this.connection.send({ case: "order", value });
      return;
    }
  }

  private apply(update: Update): void {
    const isNew = this.latest !== undefined && update.sequence > this.latest.sequence;
    if (this.latest && isNew) {
      this.unpublishedMark = this.marked(this.unpublishedMark, this.latest, update);
      this.latest = narrate(this.latest, update, this.unpublished);
      this.past.updates.push(update);
      this.publishing ||= window.setTimeout(() => this.publish(), publishEveryMs);
    }
    if (isNew && update.sequence === this.missedUpTo) {
      this.publish();
      this.caughtUpAt.value = update.sequence;
    }
    if (update.orderId === "") return;
    // An answer replayed on resume lacks any link that the order made, so wait for the answer to
    // the resent order.
    const isWhole = !isNew || update.sequence > this.missedUpTo;
    this.unsettled.push(() => {
      if (isNew) this.lastAnswer.value = update.sequence;
      if (isWhole) this.outbox.settle(update.orderId, { update });
    });
    // The answers to a group's orders are drawn together.
    if (!isNew || this.unsettled.length >= this.outbox.size.peek()) this.publish();
  }

  private settle(orderId: string, answer: Answer): void {
    this.publish();
    this.outbox.settle(orderId, answer);
  }

  /** Fails the oversized order, which would otherwise be resent forever and block later ones. */
  private rejectLongest(message: string): void {
    const [longest] = this.outbox
      .orders()
      .map((value) => ({ id: value.id, bytes: bytesIn({ case: "order", value }) }))
      .sort((one, other) => other.bytes - one.bytes);
    if (longest) this.settle(longest.id, { rejection: create(RejectionSchema, { message }) });
  }

  private confirm(seat: string | undefined): void {
    this.connection.send({ case: "confirm", value: { seat } });
  }

  /** Behind a curtain, the last player's view may still be on its way. */
  private mayShow({ briefing }: Snapshot): boolean {
    const isCurtained = this.handover.peek() !== undefined && !this.latest;
    return !isCurtained || briefing?.seat?.name === this.lifting;
  }

  private handOver(seat: string): void {
    const { latest } = this;
    const atScreen = this.isOpen() ? undefined : (latest?.briefing?.seat?.name ?? this.lifting);
    // A lost connection makes the server forget that the screen was passed, so it is asked again.
    const wasPassed =
      this.handover.peek() === undefined && latest?.briefing?.freePlay && !isAwaited(latest);
    if (atScreen === seat || (atScreen !== undefined && wasPassed)) {
      this.confirm(atScreen);
      return;
    }
    this.status.value = "live";
    this.awaitPlayer(seat);
  }

  private awaitPlayer(seat: string): void {
    this.publish();
    this.handover.value = seat;
    this.lifting = undefined;
    this.dropQueries();
    for (const { id } of this.outbox.orders()) this.settle(id, {});
  }

  private replaceView(view: Snapshot | undefined): void {
    this.publish();
    this.snapshotToBackfill = view;
    this.past = { opening: view, updates: [] };
    this.unpublishedMark = bookmarkAt(view?.sequence ?? 0n);
    this.returnedAt.value = undefined;
    this.latest = view;
    const sendsNothing = this.onlyWatches || this.link.view !== undefined;
    this.outbox.open(sendsNothing ? undefined : view?.briefing?.seat?.name);
    this.unpublished = [];
    this.missedUpTo = 0n;
    this.lastAnswer.value = view?.sequence ?? 0n;
    this.log.value = view?.briefing ? narrateOpening(view) : [];
    this.publish();
  }

  /** A snapshot has no sightings of the past, but the transcript does. */
  private async backfillLog(): Promise<void> {
    const snapshot = this.snapshotToBackfill;
    const past = snapshot && (await this.transcript());
    if (!snapshot || snapshot !== this.snapshotToBackfill) return;
    // It is asked for again at the next connection. A view with a delay is always refused it.
    if (!past && this.status.peek() !== "live") return;
    if (past) this.snapshotToBackfill = undefined;
    const updates = past?.updates.filter(({ sequence }) => sequence <= snapshot.sequence) ?? [];
    batch(() => {
      this.publish();
      if (past?.opening && updates.length > 0)
        this.prepend(past.opening, updates, snapshot.sequence);
      this.returnedAt.value = this.latest?.sequence;
    });
  }

  private prepend(opening: Snapshot, updates: Update[], upTo: bigint): void {
    const log = narrateOpening(opening);
    let [view, mark] = [opening, noBookmark];
    for (const update of updates) {
      mark = this.marked(mark, view, update);
      view = narrate(view, update, log);
    }
    this.log.value = log.concat(this.log.peek().filter(({ sequence }) => sequence > upTo));
    this.past = { opening, updates: updates.concat(this.past.updates) };
    if (this.unpublishedMark.acted === upTo) this.bookmark.value = this.unpublishedMark = mark;
    if (this.lastAnswer.peek() !== upTo) return;
    this.lastAnswer.value = updates.filter((update) => update.orderId).at(-1)?.sequence ?? 0n;
  }

  /** Whoever follows a seat through the referee's link has given the referee's orders for it. */
  private marked(mark: Bookmark, before: Snapshot, update: Update): Bookmark {
    const isOwn = update.byReferee ? this.link.view !== undefined : update.orderId !== "";
    return (isOwn && bookmarkFor(before, update)) || mark;
  }

  private publish(): void {
    clearTimeout(this.publishing);
    this.publishing = 0;
    batch(() => {
      this.view.value = this.latest;
      this.bookmark.value = this.unpublishedMark;
      if (this.unpublished.length > 0) this.log.value = this.log.peek().concat(this.unpublished);
      for (const settle of this.unsettled.splice(0)) settle();
    });
    this.unpublished = [];
  }

  private dropQueries(): void {
    for (const resolve of this.queries.values()) resolve(undefined);
    this.queries.clear();
  }
}
