import { batch, computed, effect, signal } from "@preact/signals";
import type { Reply } from "#wire/query";
import { askPatiently } from "./patience";
import type { QueryKind, Session } from "./session";

export interface QueryRequest {
  kind: QueryKind;
  seat?: string;
}

interface Options {
  dependsOn?: () => unknown;
  keepsStaleReply?: boolean;
  /** For an answer that takes several queries. */
  ask?: (
    session: Session,
    request: QueryRequest,
    isWanted: () => boolean,
  ) => Promise<Reply["kind"] | undefined>;
}

/** Long enough for most replies. A connection can be dead for far longer before that is noticed. */
const staleForMs = 1000;

/**
 * A query that is asked again whenever its answer may have changed, one at a time. While it cannot
 * be asked, it has a reply only if that is to the present request, about the present view.
 */
export class LiveQuery {
  readonly reply = signal<Reply["kind"] | undefined>(undefined);
  /** The request that `reply` answers, which may be a stale one. */
  readonly answered = signal<QueryRequest | undefined>(undefined);
  /** Resolves once the latest request has its reply. */
  settled = Promise.resolve();

  private wanted: QueryRequest | undefined;
  private isAsking = false;
  private expiry: ReturnType<typeof setTimeout> | undefined;

  /**
   * `request` and `dependsOn` read signals. With `keepsStaleReply`, the old reply is kept for a
   * moment, so that nothing flickers before the new request's arrives.
   */
  constructor(
    private readonly session: Session,
    private readonly request: () => QueryRequest | undefined,
    private readonly options: Options = {},
  ) {}

  /** Returns a function that stops it. */
  start(): () => void {
    const { dependsOn = () => this.session.view.value, keepsStaleReply } = this.options;
    const text = computed(() => JSON.stringify(this.request() ?? null));
    // A new object whenever the answer may have changed.
    const wanted = computed(() => {
      dependsOn();
      return (JSON.parse(text.value) as QueryRequest | null) ?? undefined;
    });
    let lastText = "";
    const stop = effect(() => {
      const isOpen = this.session.isOpen();
      const isAnother = text.value !== lastText;
      lastText = text.value;
      this.wanted = wanted.value;
      if (
        !this.wanted ||
        (isOpen ? isAnother && !keepsStaleReply : this.answered.peek() !== this.wanted)
      )
        this.show(undefined, undefined);
      else if (isAnother) this.expireSoon();
      if (isOpen && !this.isAsking) this.settled = this.ask();
    });
    return () => {
      stop();
      clearTimeout(this.expiry);
    };
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    const ask: Options["ask"] =
      this.options.ask ?? ((session, { kind, seat }) => askPatiently(session, kind, seat));
    for (let last; this.wanted && last !== this.wanted;) {
      const asked = (last = this.wanted);
      const reply = await ask(this.session, asked, () => this.stillWants(asked));
      if (reply && this.stillWants(asked)) this.show(asked, reply);
    }
    this.isAsking = false;
  }

  private stillWants(asked: QueryRequest): boolean {
    return (
      this.wanted === asked || (this.wanted !== undefined && this.options.keepsStaleReply === true)
    );
  }

  private show(asked: QueryRequest | undefined, reply: Reply["kind"] | undefined): void {
    clearTimeout(this.expiry);
    this.expiry = undefined;
    if (asked && JSON.stringify(asked) !== JSON.stringify(this.wanted)) this.expireSoon();
    batch(() => {
      this.answered.value = asked;
      this.reply.value = reply;
    });
  }

  private expireSoon(): void {
    this.expiry ??= setTimeout(() => this.show(undefined, undefined), staleForMs);
  }
}
