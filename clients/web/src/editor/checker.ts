// Asks the server about a draft as it changes.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { SightPreview } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { type AdminApi, HttpError } from "../net/http";
import { type Draft, isUnplaced, type Item } from "./draft/draft";
import { withStandIns } from "./draft/faces";
import { withUnits } from "./draft/references";
import { textIn } from "./draft/toml";
import { textOf } from "./draft/serialize";
import { faultsIn, itemAt } from "./faults";

export interface DraftFault {
  text: string;
  /** The item that has the fault, if it can be selected. */
  item?: Item;
}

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

/** `tried` is the part of `draft` that was sent, and `scenario` is its text. */
function faultsOf(error: unknown, scenario: string, tried: Draft, draft: Draft): DraftFault[] {
  const lines = scenario.split("\n");
  return faultsIn(error).map(({ line, text }) => {
    const item = itemAt(lines, line);
    const table = item && tried[item.list][item.index];
    if (!table) return { text };
    const name = textIn(table.name) || textIn(table.id);
    return {
      // The server gives a line number, but the editor shows no text, so name the item.
      text: !name || text.includes(`"${name}"`) ? text : `${name}: ${text}`,
      item: { list: item.list, index: draft[item.list].indexOf(table) },
    };
  });
}

export class Checker {
  readonly result = signal<CheckResult | undefined>(undefined);
  /** The referee's view of the last draft with no faults. It supplies the rules' defaults. */
  readonly truth = signal<Snapshot | undefined>(undefined);
  /** Consecutive failed requests. Each is retried after a longer delay. */
  private readonly attempts = signal(0);

  constructor(
    private readonly admin: AdminApi,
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

  /** Leaves out the pictures, which are large, and unplaced units, which would fail the check. */
  private async check(draft: Draft, seat: string): Promise<void> {
    const placed = draft.units.filter((unit) => !isUnplaced(unit));
    const tried = { ...withUnits(draft, placed), picture: undefined };
    const scenario = textOf(withStandIns(tried));
    const view = { case: "view", value: {} } as const;
    const own = [
      { seat, kind: view },
      { seat, kind: { case: "sight", value: {} } as const },
    ];
    try {
      const { replies } = await this.admin.trial({
        scenario,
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
      const faults = faultsOf(error, scenario, tried, draft);
      this.result.value = { draft, seat, faults, isUnchecked };
      // A token that was refused would be refused again.
      const retries = isUnchecked && !(error instanceof HttpError && error.status === 401);
      this.attempts.value = retries ? this.attempts.peek() + 1 : 0;
    }
  }
}
