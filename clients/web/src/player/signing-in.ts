// Giving this browser a key. The key is stored before it is sent, so a lost answer loses nothing.

import { batch } from "@preact/signals";
import type { Player, SignedIn } from "#wire/player";
import { hasStatus } from "../net/http";
import { randomText } from "../net/links";
import { PlayerApi, postPlayer, postSignIn } from "../net/player-api";
import { isSignedOut, loadKey, me, playerApi, refreshMe, setPlayer } from "../net/player-store";
import { read, write } from "../net/storage";
import { holdUnkeptCode } from "../net/unkept-code";
import { deviceName } from "./device-name";
import { forgetPlayer } from "./signing-out";

const attemptItem = "player/new-key";

/** The request that has had no answer. `code` is empty for a new player. */
let attempt: { key: string; code: string } | undefined;

function endAttempt(): void {
  attempt = undefined;
  write(attemptItem, undefined);
}

function become(key: string, player: Player | undefined, noteCode: () => void): void {
  batch(() => {
    const hadKey = playerApi.peek() !== undefined || isSignedOut.peek();
    if (hadKey && player?.id !== me.peek()?.id) forgetPlayer([]);
    setPlayer({ key, player });
    noteCode();
  });
  endAttempt();
}

/** Takes up a key whose answer was lost, if the server has it. Returns whether it had. */
export async function resumeSignIn(): Promise<boolean> {
  const key = read(attemptItem);
  if (key === undefined) return false;
  const player = await new PlayerApi(key).me().catch((error: unknown) => {
    if (!hasStatus(error, 401)) throw error;
  });
  // Another tab may have had the answer meanwhile.
  if (read(attemptItem) !== key) return false;
  if (player) become(key, player, () => holdUnkeptCode("", false));
  else endAttempt();
  return player !== undefined;
}

async function keyFor(code: string): Promise<string> {
  if (attempt?.code !== code && (await resumeSignIn()))
    throw new Error("your earlier try did work, and this browser is now signed in");
  if (attempt?.code !== code) attempt = { key: `player-${randomText(24)}`, code };
  if (write(attemptItem, attempt.key)) return attempt.key;
  throw new Error("this browser stores nothing, so it cannot stay signed in; links work without");
}

async function enter(code: string, send: (key: string) => Promise<SignedIn>): Promise<PlayerApi> {
  // The player was not asked about giving up a key that another tab has just stored.
  if (loadKey() && playerApi.peek()) {
    await refreshMe();
    throw new Error("another tab has just signed this browser in");
  }
  const key = await keyFor(code);
  const { player, recoveryCode } = await send(key).catch((error: unknown) => {
    // After a 429, an earlier try with this key may still have worked.
    if (hasStatus(error, 400, 403)) endAttempt();
    throw error;
  });
  become(key, player, () => {
    if (recoveryCode) holdUnkeptCode(recoveryCode, code !== "");
  });
  return new PlayerApi(key);
}

export const makePlayer = (name: string): Promise<PlayerApi> =>
  enter("", (key) => postPlayer({ name, key, deviceName: deviceName(navigator) }));

/** It takes a recovery code, or a link or its code. Any earlier player is signed out here. */
export async function signIn(code: string): Promise<void> {
  const [earlier, device] = [playerApi.peek(), me.peek()?.devices.find(({ isThis }) => isThis)];
  await enter(code, (key) => postSignIn({ code, key, deviceName: deviceName(navigator) }));
  // Nothing has that key any longer, so a failure only leaves a dead line in a list.
  if (device) await earlier?.signOut(device.id).catch(() => undefined);
}
