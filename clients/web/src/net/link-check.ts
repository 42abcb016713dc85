// Finds which tokens still open a game: a link can be replaced or used up, and a game deleted.

import { signal } from "@preact/signals";
import { ErrorCode } from "#wire/connection";
import { seatName } from "../game/format";
import { Connection } from "./connection";
import { markLink, savedClaim, saveLink, savedLinks } from "./link-store";

export interface GoodToken {
  token: string;
  /** Set if it is a player's. */
  seat?: string;
}

/** Those that the server refused when this page last asked. */
export const deadTokens = signal<ReadonlySet<string>>(new Set());

/**
 * A hot-seat hello is answered with a seat's name alone, so no view reaches this browser, and it
 * does not use up an invitation. It waits for as long as the server cannot be reached.
 */
function ask(gameId: string, token: string): Promise<GoodToken | undefined> {
  return new Promise((resolve) => {
    const connection = new Connection(gameId, {
      hello: () => ({ token, hotSeat: [token] }),
      lost: () => undefined,
      tooLong: () => undefined,
      receive({ case: kind, value }) {
        if (kind === "error" && value.code === ErrorCode.UNAVAILABLE) return;
        connection.close();
        const isRefused = kind === "error" && value.code === ErrorCode.UNAUTHORIZED;
        resolve(
          isRefused ? undefined : { token, seat: kind === "handover" ? value.seat : undefined },
        );
      },
    });
  });
}

/** An invitation that this browser has used still opens its seat here. */
export async function checkToken(gameId: string, token: string): Promise<GoodToken | undefined> {
  const found = await ask(gameId, token);
  const claimed = found ? undefined : savedClaim(token);
  const seat = claimed === undefined ? found : await ask(gameId, claimed);
  return seat && { ...seat, token };
}

/**
 * Marks the remembered links, and forgets none, since the server may just have other games today.
 * What still works of a dead hot-seat link becomes a link of its own.
 */
function markLinks(gameId: string, good: GoodToken[], dead: string[]): void {
  const goodOf = (token: string): GoodToken | undefined =>
    good.find((each) => each.token === token);
  for (const link of savedLinks().filter((each) => each.gameId === gameId)) {
    if (link.tokens.every(goodOf)) markLink(link, false);
    const left = link.tokens.filter((token) => !dead.includes(token));
    if (left.length === link.tokens.length || link.isDead) continue;
    const seat = left.length === 1 ? goodOf(left[0] ?? "")?.seat : undefined;
    const label = seat ? seatName({ sides: link.sides ?? [] }, seat) : link.label;
    if (left.length > 0) saveLink({ ...link, tokens: left, label });
    markLink(link, true);
  }
}

/** Gives those of `tokens` that still work. */
export async function checkLinks(gameId: string, tokens: string[]): Promise<GoodToken[]> {
  const [good, dead]: [GoodToken[], string[]] = [[], []];
  for (const token of new Set(tokens)) {
    const found = await checkToken(gameId, token);
    if (found) good.push(found);
    else dead.push(token);
  }
  markLinks(gameId, good, dead);
  const others = [...deadTokens.peek()].filter((token) => !tokens.includes(token));
  deadTokens.value = new Set([...others, ...dead]);
  return good;
}
