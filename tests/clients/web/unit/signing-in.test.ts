import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { saveLink } from "../../../../clients/web/src/net/link-store";
import {
  isSignedOut,
  me,
  playerApi,
  refreshMe,
} from "../../../../clients/web/src/net/player-store";
import { ReadMarks } from "../../../../clients/web/src/net/read-marks";
import { keysUnder, read, write } from "../../../../clients/web/src/net/storage";
import { loadUnkeptCode, unkeptCode } from "../../../../clients/web/src/net/unkept-code";
import { makePlayer, resumeSignIn, signIn } from "../../../../clients/web/src/player/signing-in";
import { forgetPlayer } from "../../../../clients/web/src/player/signing-out";
import { FakeStorage, useStorage } from "./fake-storage";

/** The server's players, by key. */
const names = new Map<string, string>();
let losing: "request" | "answer" | undefined;

const everythingStored = (): string => keysUnder("").map(read).join();

function serve(path: string, { body, headers }: RequestInit): Response {
  if (path === "/v1/me") {
    const name = names.get(new Headers(headers).get("Authorization")?.slice(7) ?? "");
    return new Response(JSON.stringify({ id: name, name }), { status: name ? 200 : 401 });
  }
  const { key, name = "Recovered" } = JSON.parse(body as string) as { key: string; name?: string };
  assert.ok(everythingStored().includes(key), "the key is stored before it is sent");
  if (losing !== "request") names.set(key, name);
  if (losing) throw new TypeError("the connection was lost");
  return new Response(JSON.stringify({ player: { id: name, name }, recoveryCode: "the-code" }));
}

beforeEach(() => {
  useStorage(new FakeStorage());
  forgetPlayer([]);
  names.clear();
  losing = undefined;
  Object.defineProperties(globalThis, {
    navigator: { value: { userAgent: "" }, configurable: true },
    fetch: {
      value: (path: string, asked: RequestInit) => Promise.resolve().then(() => serve(path, asked)),
      configurable: true,
    },
  });
});

async function lose(what: typeof losing, work: () => Promise<unknown>): Promise<void> {
  losing = what;
  await assert.rejects(work(), /cannot be reached/);
  losing = undefined;
  assert.equal(playerApi.value, undefined);
}

void test("a second try after a lost answer makes no second player", async () => {
  await lose("answer", () => makePlayer("Marshal"));
  const { key } = await makePlayer("Marshal");
  assert.deepEqual([...names.keys()], [key]);
  assert.equal(unkeptCode.value?.code, "the-code");
});

void test("the next page takes up a key whose answer was lost, and asks about the code", async () => {
  await lose("answer", () => signIn("a-code"));
  await resumeSignIn();
  assert.equal(me.value?.name, "Recovered");
  assert.equal(unkeptCode.value?.code, "");
});

void test("a different request does not overwrite a key whose answer was lost", async () => {
  await lose("answer", () => signIn("a-code"));
  await assert.rejects(makePlayer("Marshal"), /earlier try did work/);
  assert.equal(me.value?.name, "Recovered");
});

void test("a key that never reached the server is dropped", async () => {
  await lose("request", () => signIn("a-code"));
  await resumeSignIn();
  assert.equal(everythingStored(), "");
});

void test("a key that another tab has just stored is not overwritten", async () => {
  names.set("theirs", "Marshal");
  write("player/key", "theirs");
  await assert.rejects(makePlayer("Other"), /another tab/);
  assert.equal(me.value?.name, "Marshal");
});

void test("a browser that stores nothing makes no player", async (context) => {
  context.mock.method(console, "warn", () => undefined);
  useStorage(undefined);
  await assert.rejects(makePlayer("Marshal"), /stores nothing/);
  assert.equal(names.size, 0);
});

void test("a refused key is kept, but its recovery code is not", async () => {
  const { key } = await makePlayer("Marshal");
  names.clear();
  await refreshMe();
  assert.deepEqual([isSignedOut.value, playerApi.value, me.value], [true, undefined, undefined]);
  assert.ok(everythingStored().includes(key));
  assert.doesNotMatch(everythingStored(), /the-code/);
});

void test("a recovery code is stored for a day, and its reminder for longer", async () => {
  await makePlayer("Marshal");
  const hoursOn = (hours: number): number => Date.now() + hours * 3_600_000;
  loadUnkeptCode(hoursOn(23));
  assert.match(everythingStored(), /the-code/);
  loadUnkeptCode(hoursOn(25));
  assert.doesNotMatch(everythingStored(), /the-code/);
  assert.equal(unkeptCode.value?.code, "");
});

void test("forgetting a player leaves only what belongs to the browser's links", async () => {
  await makePlayer("Marshal");
  saveLink({ gameId: "linked", title: "", label: "", tokens: ["token"], isReferee: false });
  for (const gameId of ["linked", "keyed"]) new ReadMarks(gameId, "blue").save("chat", 1n);
  forgetPlayer([]);
  assert.deepEqual(keysUnder("").sort(), ["link/linked/token", "read/linked/blue/chat"]);
});
