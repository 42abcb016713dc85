// Which player this browser is signed in as. Every tab follows the one key in storage.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Player, Site } from "#wire/player";
import { hasStatus } from "./http";
import { fetchSite, PlayerApi } from "./player-api";
import { read, write } from "./storage";
import { loadUnkeptCode, withholdUnkeptCode } from "./unkept-code";

const keyItem = "player/key";

const key = signal(read(keyItem));
const refusedKey = signal<string | undefined>(undefined);
const player = signal<Player | undefined>(undefined);
const facts = signal<Site | undefined>(undefined);
const trouble = signal<unknown>(undefined);
/** Counts what has been learnt of the player, so that a slow answer cannot undo a newer one. */
let version = 0;

/** The key stays in storage, since a server started on another database refuses it too. */
export const isSignedOut = computed(
  () => key.value !== undefined && key.value === refusedKey.value,
);

/** Undefined with no key, or with one that the server has refused. */
export const playerApi: ReadonlySignal<PlayerApi | undefined> = computed(() =>
  key.value === undefined || isSignedOut.value ? undefined : new PlayerApi(key.value),
);

/** Undefined too until the server has answered. */
export const me: ReadonlySignal<Player | undefined> = player;
export const site: ReadonlySignal<Site | undefined> = facts;
/** Why `me` could not be fetched, other than a refusal. */
export const meError: ReadonlySignal<unknown> = trouble;

function learn(known: Player | undefined): void {
  version++;
  batch(() => {
    player.value = known;
    trouble.value = undefined;
  });
}

/** Takes the answer to a change, unless the browser has since become another player. */
export function updateMe(api: PlayerApi, changed: Player): void {
  if (api.key === key.peek()) learn(changed);
}

export async function changeMe(
  api: PlayerApi,
  change: Parameters<PlayerApi["change"]>[0],
): Promise<Player> {
  const changed = await api.change(change);
  updateMe(api, changed);
  return changed;
}

/** With nothing, it forgets the key. */
export function setPlayer(signedIn?: { key: string; player?: Player }): void {
  write(keyItem, signedIn?.key);
  batch(() => {
    key.value = signedIn?.key;
    learn(signedIn?.player);
  });
}

function noteRefusal(refused: string): void {
  if (refused !== key.peek()) return;
  batch(() => {
    // Whoever has a device that was signed out must not find a way back on its screen.
    withholdUnkeptCode();
    refusedKey.value = refused;
    learn(undefined);
  });
}

/** It never rejects. */
export async function refreshMe(): Promise<void> {
  const api = playerApi.peek();
  if (!api) return;
  const asked = version;
  try {
    const answer = await api.me();
    if (asked === version) learn(answer);
  } catch (error) {
    if (hasStatus(error, 401)) noteRefusal(api.key);
    else if (asked === version) trouble.value = error;
  }
}

/** For any failure of a request with the key. A 401 may be about another token, so it asks. */
export function noteFailure(error: unknown): void {
  if (hasStatus(error, 401)) void refreshMe();
}

/** Returns whether another tab has changed the key. */
export function loadKey(): boolean {
  loadUnkeptCode();
  const stored = read(keyItem);
  if (stored === key.peek()) return false;
  batch(() => {
    key.value = stored;
    learn(undefined);
  });
  return true;
}

function catchUp(): void {
  loadKey();
  void refreshMe();
  if (!facts.peek())
    fetchSite().then(
      (answer) => (facts.value = answer),
      () => undefined,
    );
}

/** Call it once, as the page starts. */
export function followPlayer(): void {
  addEventListener("storage", () => {
    if (loadKey()) void refreshMe();
  });
  addEventListener("online", catchUp);
  // This covers a page that Back restores, which has missed every storage event.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
  });
  catchUp();
}
