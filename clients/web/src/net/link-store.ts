// The links that this browser has made or opened. The server keeps only their hashes, so this is
// what lets the lobby reopen a game. Each link has its own key, so that two tabs cannot overwrite
// each other's.

import type { Side } from "#wire/briefing";
import { keysUnder, read, write } from "./storage";

export interface NewLink {
  gameId: string;
  title: string;
  /** For the names of its seats. A link that an earlier version saved has none. */
  sides?: Side[];
  label: string;
  tokens: string[];
  isReferee: boolean;
  /** Those that it was made for, if this browser started the game or invited to them. */
  seats?: string[];
  /** It was made during the game, to give to somebody else. */
  isHandout?: boolean;
}

export interface SavedLink extends NewLink {
  keptMs: number;
  /** The server refused it when last asked. */
  isDead?: boolean;
}

export const hotSeatLabel = "Hot-seat: take turns at one screen";

const keyOf = (gameId: string, tokens: string[]): string => `link/${gameId}/${tokens.join("+")}`;

export function savedCopyOf(link: Pick<NewLink, "gameId" | "tokens">): SavedLink | undefined {
  const key = keyOf(link.gameId, link.tokens);
  return savedLinks().find(({ gameId, tokens }) => keyOf(gameId, tokens) === key);
}

/** For a link that is known to work. */
export function saveLink(link: NewLink): void {
  const kept = savedCopyOf(link);
  if (kept) markLink(kept, false);
  else write(keyOf(link.gameId, link.tokens), JSON.stringify({ ...link, keptMs: Date.now() }));
}

export function markLink(link: SavedLink, isDead: boolean): void {
  if (isDead !== (link.isDead ?? false))
    write(keyOf(link.gameId, link.tokens), JSON.stringify({ ...link, isDead }));
}

export function forgetLink({ gameId, tokens }: Pick<SavedLink, "gameId" | "tokens">): void {
  write(keyOf(gameId, tokens), undefined);
  // Forget the claim too, or the invitation would still open the seat.
  for (const key of keysUnder("claim/"))
    if (tokens.includes(read(key) ?? "")) write(key, undefined);
}

/** Oldest first. */
export function savedLinks(): SavedLink[] {
  try {
    return keysUnder("link/")
      .map((key) => JSON.parse(read(key) ?? "") as SavedLink)
      .sort((a, b) => a.keptMs - b.keptMs || a.label.localeCompare(b.label));
  } catch {
    return [];
  }
}

/** Those of one game that the server has not refused. */
export const liveLinksOf = (gameId: string): SavedLink[] =>
  savedLinks().filter((link) => link.gameId === gameId && !link.isDead);

export const savedClaim = (invitation: string): string | undefined => read(`claim/${invitation}`);
export const saveClaim = (invitation: string, token: string): void =>
  void write(`claim/${invitation}`, token);

export const savedAdminToken = (): string | undefined => read("admin");
export const saveAdminToken = (token: string | undefined): void => void write("admin", token);

/** The origin for links that other devices will open. It may differ from the address bar's. */
export const sharedOrigin = (): string => read("origin") ?? location.origin;
export const saveSharedOrigin = (origin: string): void => void write("origin", origin);
