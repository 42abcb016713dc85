// Asks the server about a draft as it changes.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { SightPreview } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { type HostApi, HttpError } from "../net/http";
import { type Draft, isUnplaced } from "./draft/draft";
import { withStandIns } from "./draft/faces";
import { relabelled } from "./draft/hexes";
import { documentOf } from "./draft/serialize";
import { type TomlTable, textIn, writeToml } from "./draft/toml";
import { type DraftFault, faultsOf } from "./faults";

export interface CheckResult {
  /** The draft that was checked. */
  draft: Draft;
  seat: string;
  faults: DraftFault[];
  /** The request itself failed, so `faults` describe that and not the draft. */
  isUnchecked?: boolean;
  seen?: { view: Snapshot; sight?: SightPreview };
}

const restMs = 200;

/**
 * Leaves out the pictures, which are large. A unit with no place goes as a reinforcement that cannot
 * move, which may be anywhere and sees nothing, so that its other keys are checked.
 */
export function trialOf(draft: Draft): TomlTable {
  const { sheet } = draft;
  const at = sheet.kind === "hex" ? relabelled("0101", { columns: 1, rows: 1 }, sheet) : [0, 0];
  const units = draft.units.map((unit) => {
    if (!isUnplaced(unit)) return unit;
    const { arrives = 2, movement: own = 0 } = unit;
    const isSound = parseFloat(textIn(own)) >= 0;
    return { ...unit, at, arrives, movement: isSound ? 0 : own, patrol: undefined };
  });
  return documentOf(withStandIns({ ...draft, units, picture: undefined }));
}

export class Checker {
  readonly result = signal<CheckResult | undefined>(undefined);
  /** The referee's view of the last draft with no faults. It supplies the rules' defaults. */
  readonly truth = signal<Snapshot | undefined>(undefined);
  /** Consecutive failed requests. Each is retried after a longer delay. */
  private readonly attempts = signal(0);

  constructor(
    private readonly api: HostApi,
    private readonly draft: ReadonlySignal<Draft>,
    private readonly seat: ReadonlySignal<string>,
  ) {}

  start(): () => void {
    let queue = Promise.resolve();
    return effect(() => {
      const [draft, seat] = [this.draft.value, this.seat.value];
      let isWanted = true;
      // One at a time, so that a slow server is not asked about drafts that have already gone.
      const timer = setTimeout(
        () => (queue = queue.then(() => (isWanted ? this.check(draft, seat) : undefined))),
        this.attempts.value > 0 ? 10 * restMs : restMs,
      );
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }

  /** Without waiting for a rest in the changes. */
  async faultsNow(): Promise<DraftFault[]> {
    const [draft, last] = [this.draft.peek(), this.result.peek()];
    if (last?.draft !== draft || last.isUnchecked) await this.check(draft, this.seat.peek());
    return this.result.peek()?.faults ?? [];
  }

  private async check(draft: Draft, seat: string): Promise<void> {
    const document = trialOf(draft);
    const view = { case: "view", value: {} } as const;
    const own = [
      { seat, kind: view },
      { seat, kind: { case: "sight", value: {} } as const },
    ];
    try {
      const { replies } = await this.api.trial({
        scenario: writeToml(document),
        queries: [{ kind: view }, ...(seat ? own : [])],
      });
      const [truth, seen, sight] = replies.map(({ kind }) => kind);
      if (truth?.case === "view") this.truth.value = truth.value;
      this.result.value = {
        draft,
        seat,
        faults: [],
        seen:
          seen?.case === "view"
            ? { view: seen.value, sight: sight?.case === "sight" ? sight.value : undefined }
            : undefined,
      };
      this.attempts.value = 0;
    } catch (error) {
      const isUnchecked = !(error instanceof HttpError && [400, 413].includes(error.status));
      const faults = faultsOf(error, document, draft);
      this.result.value = { draft, seat, faults, isUnchecked };
      // A token that was refused would be refused again.
      const retries = isUnchecked && !(error instanceof HttpError && error.status === 401);
      this.attempts.value = retries ? this.attempts.peek() + 1 : 0;
    }
  }
}
