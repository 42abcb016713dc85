import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { create } from "@bufbuild/protobuf";
import { ReplySchema } from "#wire/query";
import { FacePictures, type Wanted } from "../../../../clients/web/src/map/face-pictures";
import { picturesFrom } from "../../../../clients/web/src/net/counter-pictures";

/** Its server gives at most `pageLength` pictures in a reply, and none of those `withheld`. */
function rig(pageLength = 200) {
  const asked: string[][] = [];
  const withheld = new Set<string>();
  const source = picturesFrom({
    ask(query) {
      const ids = query.case === "pictures" ? (query.value.ids ?? []) : [];
      asked.push(ids);
      const given = ids.filter((id) => !withheld.has(id)).map((id) => ({ id }));
      const value = { pictures: given.slice(0, pageLength), more: given.length > pageLength };
      return Promise.resolve(create(ReplySchema, { kind: { case: "pictures", value } }));
    },
  });
  const pictures = new FacePictures(source, (_, side) =>
    Promise.resolve({ width: side, height: side, close: () => undefined }),
  );
  return { pictures, asked, withheld };
}

const named = (count: number, pixels = 40, stem = "p"): Wanted[] =>
  Array.from({ length: count }, (_, index) => [`${stem}${index}`, pixels]);
const [map, panel] = [{}, {}];

void test("what is wanted together is asked for together, 200 at a time and once", async () => {
  const { pictures, asked } = rig();
  pictures.want(panel, named(3));
  pictures.want(map, named(450));
  await settled();
  pictures.want(map, named(450, 100));
  assert.equal(pictures.get(["p449", 100])?.width, 48);
  await settled();
  assert.equal(pictures.get(["p449", 100])?.width, 104);
  assert.deepEqual(
    asked.map(({ length }) => length),
    [200, 200, 50],
  );
});

void test("a full reply is followed by the rest, and a refusal waits for a retry", async () => {
  const { pictures, asked, withheld } = rig(2);
  withheld.add("p1");
  pictures.want(map, named(5));
  await settled();
  pictures.want(map, named(5));
  await settled();
  assert.deepEqual(asked.map(String), ["p0,p1,p2,p3,p4", "p3,p4"]);
  assert.equal(pictures.get(["p1", 40]), undefined);
  withheld.clear();
  pictures.retry();
  await settled();
  assert.deepEqual(asked.at(-1), ["p1"]);
  assert.ok(pictures.get(["p1", 40]));
});

void test("nothing is asked for while a map moves, and then only what it ends on", async () => {
  const { pictures, asked } = rig();
  pictures.holdOff();
  pictures.want(map, named(1, 40, "passed"));
  await Promise.resolve();
  pictures.want(map, named(1));
  while (asked.length === 0) await settled();
  assert.deepEqual(asked, [["p0"]]);
});

void test("pictures that have left the screen make room", async () => {
  const { pictures } = rig();
  pictures.want(panel, named(1, 200, "kept"));
  for (const stem of "abcdefgh") {
    pictures.want(map, named(100, 200, stem));
    await settled();
  }
  assert.ok(pictures.stock.weight <= 8_000_000);
  assert.ok(pictures.get(["kept0", 200]) && pictures.get(["h0", 200]));
  assert.equal(pictures.get(["a0", 200]), undefined);
});

void test("closing forgets what is held, and what is on its way", async () => {
  const { pictures, asked } = rig();
  pictures.want(map, named(1));
  await settled();
  pictures.want(map, named(2));
  await Promise.resolve();
  assert.equal(asked.length, 2);
  pictures.close();
  await settled();
  assert.equal(pictures.stock.weight, 0);
});
