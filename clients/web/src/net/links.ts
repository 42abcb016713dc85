/** A game page's URL: /games/ID#TOKEN, for hot-seat #TOKEN+TOKEN, and for a player no token. */
export interface GameLink {
  gameId: string;
  tokens: string[];
  /** The seat to follow, if not the token's own. */
  view?: string;
  /** It stands in for a token, but is kept apart from them, so that no URL or saved link has it. */
  deviceKey?: string;
}

/** What the server is given, in the hello and for downloads. */
export const credentialOf = ({ tokens, deviceKey }: GameLink): string =>
  tokens[0] ?? deviceKey ?? "";

export function parseLink({ pathname, search, hash }: URL | Location): GameLink | undefined {
  const gameId = /^\/games\/([\w-]+)$/.exec(pathname)?.[1];
  if (gameId === undefined) return undefined;
  const view = new URLSearchParams(search).get("view") ?? undefined;
  return { gameId, tokens: hash.match(/[\w-]+/g) ?? [], view };
}

export function pathOf({ gameId, tokens, view }: GameLink): string {
  const query = view === undefined ? "" : `?view=${encodeURIComponent(view)}`;
  return `/games/${gameId}${query}${tokens.length > 0 ? "#" : ""}${tokens.join("+")}`;
}

/** It opens the seat of whoever is signed in. */
export const addressOf = (gameId: string): string => pathOf({ gameId, tokens: [] });

export const isInvitation = (token: string): boolean => token.startsWith("invite-");
export const isForSpectators = (token: string): boolean => token.startsWith("watch-");

/** In hexadecimal. `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomText(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
