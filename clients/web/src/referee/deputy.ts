import { create } from "@bufbuild/protobuf";
import { effect } from "@preact/signals";
import { RejectionCode, RejectionSchema } from "#wire/order";
import { phaseKeyOf } from "../game/seat-context";
import type { Answer } from "../net/outbox";
import { type OrderKind, Session } from "../net/session";

/**
 * A player's seat in the referee's hands. It follows the seat on a connection of its own, and
 * gives its orders through the referee's, so a player's controls work on it unchanged.
 */
export class Deputy extends Session {
  override readonly onlyWatches = false;
  private unanswered = 0;

  constructor(
    private readonly referee: Session,
    private readonly seat: string,
  ) {
    super({ ...referee.link, view: seat });
  }

  /** The answer has what the seat was told, and none of the truth. */
  override async order(kind: OrderKind, assumedSequence?: bigint): Promise<Answer> {
    // Nobody's words are put in a player's mouth.
    if (kind.case === "chat") return this.referee.order(kind);
    // The order waits in the referee's outbox, but the controls look at this one to hold off.
    this.outbox.size.value = ++this.unanswered;
    const answer = await this.carryOut(kind, assumedSequence !== undefined);
    this.outbox.size.value = --this.unanswered;
    return answer;
  }

  private async carryOut(kind: OrderKind, isForThisPhase: boolean): Promise<Answer> {
    const before = this.view.peek()?.sequence ?? 0n;
    const { update, rejection } = await this.relay(kind, isForThisPhase);
    const told = await this.transcript("", false, before);
    const updates = told?.updates ?? [];
    await this.reach(updates.at(-1)?.sequence ?? before);
    if (!update) return { rejection };
    if (updates[0]) this.lastAnswer.value = updates[0].sequence;
    return { update: { ...update, events: updates.flatMap(({ events }) => events) } };
  }

  /** A sequence is the sender's own, so the referee's stands in for the seat's. */
  private async relay(kind: OrderKind, isForThisPhase: boolean): Promise<Answer> {
    const [own, truth] = [this.view.peek(), this.referee.view.peek()];
    if (!this.isOpen() || !own || !truth) {
      const message = "this side's view is out of date until the connection is back";
      return { rejection: create(RejectionSchema, { message }) };
    }
    if (!isForThisPhase) return this.referee.order(kind, undefined, this.seat);
    if (phaseKeyOf(own) === phaseKeyOf(truth))
      return this.referee.order(kind, truth.sequence, this.seat);
    return { rejection: create(RejectionSchema, { code: RejectionCode.STALE }) };
  }

  /** Resolves once the view has come so far, or cannot for now. */
  private async reach(sequence: bigint): Promise<void> {
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (!this.isOpen() || (this.view.value?.sequence ?? sequence) >= sequence) resolve();
      });
    });
    stop?.();
  }
}
