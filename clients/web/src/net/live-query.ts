import { computed, effect, signal } from "@preact/signals";
import type { Reply } from "#wire/query";
import type { QueryKind, Session } from "./session";

export interface QueryRequest {
  kind: QueryKind;
  seat?: string;
}

/** A query that is asked again whenever its answer may have changed, one at a time. */
export class LiveQuery {
  readonly reply = signal<Reply["kind"] | undefined>(undefined);
  /** Resolves once the latest request has its reply. */
  settled = Promise.resolve();

  private wanted: QueryRequest | undefined;
  private isAsking = false;

  /**
   * `request` and `dependsOn` read signals. With `keepsStaleReply`, the old reply is kept until the
   * new request's arrives.
   */
  constructor(
    private readonly session: Session,
    private readonly request: () => QueryRequest | undefined,
    private readonly options: { dependsOn?: () => unknown; keepsStaleReply?: boolean } = {},
  ) {}

  /** Returns a function that stops it. */
  start(): () => void {
    const { dependsOn = () => this.session.view.value, keepsStaleReply } = this.options;
    const text = computed(() => JSON.stringify(this.request() ?? null));
    let lastText = "";
    return effect(() => {
      dependsOn();
      this.wanted = (JSON.parse(text.value) as QueryRequest | null) ?? undefined;
      if (!this.wanted || (text.value !== lastText && !keepsStaleReply))
        this.reply.value = undefined;
      lastText = text.value;
      if (this.session.isOpen() && !this.isAsking) this.settled = this.ask();
    });
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    for (let asked; this.wanted && asked !== this.wanted;) {
      asked = this.wanted;
      const reply = await this.session.ask(asked.kind, asked.seat);
      if (reply && this.stillWants(asked)) this.reply.value = reply.kind;
    }
    this.isAsking = false;
  }

  private stillWants(asked: QueryRequest): boolean {
    return (
      this.wanted === asked || (this.wanted !== undefined && this.options.keepsStaleReply === true)
    );
  }
}
