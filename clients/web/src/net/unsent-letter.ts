// A seat's half-written letter, kept so that it outlasts the page.

import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { type SendLetter, SendLetterSchema } from "#wire/post";
import { keysUnder, read, write } from "./storage";

const prefixOf = (gameId: string): string => `letter/${gameId}/`;

export class UnsentLetter {
  private readonly key: string;

  constructor(gameId: string, seat: string) {
    this.key = prefixOf(gameId) + encodeURIComponent(seat);
  }

  load(): SendLetter | undefined {
    try {
      return fromJsonString(SendLetterSchema, read(this.key) ?? "");
    } catch {
      return undefined;
    }
  }

  save(letter: SendLetter | undefined): void {
    write(this.key, letter && toJsonString(SendLetterSchema, letter));
  }
}

export function forgetUnsentLetters(gameId: string): void {
  for (const key of keysUnder(prefixOf(gameId))) write(key, undefined);
}
