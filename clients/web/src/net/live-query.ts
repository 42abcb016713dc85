import { computed, effect, signal } from "@preact/signals";
import type { Reply } from "#wire/query";
import type { QueryKind, Session } from "./session";

export interface Asking {
  kind: QueryKind;
  seat?: string;
}

/** A query that is asked again whenever its answer may have changed, one at a time. */
export class Question {
  readonly reply = signal<Reply["kind"] | undefined>(undefined);
  /** Until the reply is to the latest question. */
  settled = Promise.resolve();

  private wanted: Asking | undefined;
  private isAsking = false;

  /**
   * `asking` and `dependsOn` read signals. With `lingers`, the old reply stands until the one to a
   * new question comes.
   */
  constructor(
    private readonly session: Session,
    private readonly asking: () => Asking | undefined,
    private readonly options: { dependsOn?: () => unknown; lingers?: boolean } = {},
  ) {}

  /** Gives the function that stops it. */
  start(): () => void {
    const { dependsOn = () => this.session.view.value, lingers } = this.options;
    const text = computed(() => JSON.stringify(this.asking() ?? null));
    let lastText = "";
    return effect(() => {
      dependsOn();
      this.wanted = (JSON.parse(text.value) as Asking | null) ?? undefined;
      if (!this.wanted || (text.value !== lastText && !lingers)) this.reply.value = undefined;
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

  private stillWants(asked: Asking): boolean {
    return this.wanted === asked || (this.wanted !== undefined && this.options.lingers === true);
  }
}
