import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { forgetUnsentLetters, UnsentLetter } from "../../../../clients/web/src/net/unsent-letter";
import { Post } from "../../../../clients/web/src/play/post";
import { hex } from "./boards";
import { FakeStorage, useStorage } from "./fake-storage";

function pageOf(seat: string): Post {
  const post = new Post(signal("Letters"));
  post.keepIn(new UnsentLetter("game", seat));
  return post;
}

function begun(): Post {
  useStorage(new FakeStorage());
  const post = pageOf("ney");
  post.reader.value = "blue";
  post.memory.fill("text", "Hold.");
  post.memory.fill("map", true);
  post.pick(hex("0505"));
  return post;
}

const textAfterReload = (seat = "ney"): string | undefined => pageOf(seat).memory.textOf("text");

void test("an unsent letter comes back whole, for its writer alone, until the game is forgotten", () => {
  begun();
  const { reader, memory, via } = pageOf("ney");
  assert.deepEqual(
    [reader.value, memory.textOf("text"), memory.isTicked("map"), via.value],
    ["blue", "Hold.", true, [hex("0505")]],
  );
  assert.equal(textAfterReload("blue"), undefined);
  forgetUnsentLetters("game");
  assert.equal(textAfterReload(), undefined);
});

void test("a letter that the outbox has is not offered again, unless it is refused", () => {
  const post = begun();
  post.beingSent.value = "Hold.";
  assert.equal(textAfterReload(), undefined);
  post.beingSent.value = undefined;
  assert.equal(textAfterReload(), "Hold.");
});
