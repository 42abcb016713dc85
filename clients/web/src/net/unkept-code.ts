// A recovery code that the player has not yet said is kept. It is stored so that it outlasts the
// page, but only for a day: unlike the key, it would still work after this device is signed out.

import { type ReadonlySignal, signal } from "@preact/signals";
import { read, write } from "./storage";

export interface UnkeptCode {
  /** Empty once the browser no longer has it. The reminder stays. */
  code: string;
  /** It takes the place of an earlier one. */
  replaces: boolean;
  madeMs: number;
}

const item = "player/recovery-code";
const lifeMs = 24 * 3_600_000;
const unkept = signal<UnkeptCode | undefined>(undefined);

export const unkeptCode: ReadonlySignal<UnkeptCode | undefined> = unkept;

function store(next: UnkeptCode | undefined): void {
  write(item, next && JSON.stringify(next));
  unkept.value = next;
}

export const holdUnkeptCode = (code: string, replaces: boolean): void =>
  store({ code, replaces, madeMs: Date.now() });

/** Before asking for a new code. If the answer is lost, the next page has the reminder. */
export const expectNewCode = (): void =>
  void write(item, JSON.stringify({ code: "", replaces: true, madeMs: Date.now() }));

export const forgetUnkeptCode = (): void => store(undefined);

/** Forgets the code, but not that it was never kept. */
export function withholdUnkeptCode(): void {
  const held = unkept.peek();
  if (held?.code) store({ ...held, code: "" });
}

export function loadUnkeptCode(nowMs = Date.now()): void {
  try {
    const held = JSON.parse(read(item) ?? "") as UnkeptCode;
    unkept.value = held;
    if (Math.abs(nowMs - held.madeMs) > lifeMs) withholdUnkeptCode();
  } catch {
    unkept.value = undefined;
  }
}
