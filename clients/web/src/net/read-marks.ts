// How far a seat has read its chat and its reports. Storage may be wiped at any time.

import { keysUnder, read, write } from "./storage";

const prefixOf = (gameId: string): string => `read/${gameId}/`;

export class ReadMarks {
  private readonly prefix: string;

  constructor(gameId: string, seat: string) {
    this.prefix = `${prefixOf(gameId)}${encodeURIComponent(seat)}/`;
  }

  load(inbox: string): bigint | undefined {
    const text = read(this.prefix + inbox) ?? "";
    return /^\d{1,20}$/.test(text) ? BigInt(text) : undefined;
  }

  save(inbox: string, sequence: bigint): void {
    write(this.prefix + inbox, String(sequence));
  }
}

export function forgetReadMarks(gameId: string): void {
  for (const key of keysUnder(prefixOf(gameId))) write(key, undefined);
}
