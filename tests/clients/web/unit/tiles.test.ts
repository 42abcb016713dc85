import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import type { CanvasContext } from "../../../../clients/web/src/map/canvas";
import {
  boxOf,
  levelFor,
  tileName,
  tilesIn,
  topLevel,
} from "../../../../clients/web/src/map/pyramid";
import { TiledPicture } from "../../../../clients/web/src/map/tiles";

const pyramid = { pixelWidth: 12_000, pixelHeight: 8000, tileSize: 1024 };
const all = { left: 0, top: 0, right: 1, bottom: 1 };

void test("levels halve, rounding up, until one tile holds it all", () => {
  assert.equal(topLevel(pyramid), 4);
  assert.equal(topLevel({ ...pyramid, pixelWidth: 8192 }), 3);
  assert.equal(topLevel({ ...pyramid, pixelWidth: 8193 }), 4);
  const counts = [0, 1, 2, 3, 4].map((level) => tilesIn(pyramid, level, all).length);
  assert.deepEqual(counts, [96, 24, 6, 2, 1]);
});

void test("the level is the coarsest that is sharp", () => {
  const widths = [100, 1000, 1100, 3000, 8400, 8500, 50_000];
  assert.deepEqual(
    widths.map((width) => levelFor(pyramid, width)),
    [4, 4, 3, 2, 1, 0, 0],
  );
});

void test("only tiles that exist and are in the box are named, the middle first", () => {
  const names = (box: typeof all): string[] => tilesIn(pyramid, 0, box).map(tileName);
  assert.deepEqual(names({ left: 0.95, top: 0.95, right: 3, bottom: 3 }), ["0-11-7"]);
  assert.deepEqual(names({ left: 1.01, top: 0, right: 2, bottom: 1 }), []);
  assert.deepEqual(names({ left: 0.01, top: -1, right: 0.24, bottom: 0.1 }).at(0), "0-1-0");
  assert.equal(boxOf(pyramid, { level: 0, x: 11, y: 7 }).right, 1);
});

interface Stub {
  name: string;
  isClosed: boolean;
}

/** A picture on a board with a unit to each pixel, seen through a window 1,000 across. */
function rig(isServed: (name: string) => boolean = () => true) {
  const loaded: Stub[] = [];
  const asked: string[] = [];
  const picture = new TiledPicture(pyramid, (name) => {
    asked.push(name);
    if (!isServed(name)) return Promise.reject(new Error("no"));
    const image = {
      name,
      isClosed: false,
      width: 1024,
      height: 1024,
      close: () => (image.isClosed = true),
    };
    loaded.push(image);
    return Promise.resolve(image as unknown as ImageBitmap);
  });
  const paintAt = (left: number, top: number): string[] => {
    const drawn: string[] = [];
    const context = {
      getTransform: () => ({ a: 1, e: -left, f: -top }),
      drawImage: ({ name }: Stub) => drawn.push(name),
      save: () => undefined,
      restore: () => undefined,
      resetTransform: () => undefined,
    } as unknown as CanvasContext;
    const box = { left, top, right: left + 1000, bottom: top + 1000 };
    picture.paint(
      { context, box, scale: 1 },
      { left: 0, top: 0, right: 12_000, bottom: 8000 },
      rig,
    );
    return drawn;
  };
  return { picture, loaded, asked, paintAt };
}

void test("the coarsest tile stands in until the right one comes", async () => {
  const { picture, asked, paintAt } = rig();
  assert.deepEqual(paintAt(0, 0), []);
  await settled();
  assert.deepEqual(asked, ["4-0-0", "0-0-0"]);
  assert.deepEqual(paintAt(2050, 0), ["4-0-0"]);
  await settled();
  assert.deepEqual(paintAt(2050, 0), ["0-2-0"]);
  picture.close();
});

void test("a tour of the whole picture holds a fifth of it", async () => {
  const { picture, loaded, paintAt } = rig();
  for (let top = 0; top < 8000; top += 1024) {
    for (let left = 0; left < 12_000; left += 1024) {
      paintAt(left, top);
      await settled();
    }
  }
  const open = loaded.filter(({ isClosed }) => !isClosed).map(({ name }) => name);
  assert.equal(loaded.length, 97);
  assert.equal(open.length, 19);
  assert.ok(open.includes("4-0-0") && open.includes("0-11-7"));
  picture.close();
  assert.ok(loaded.every(({ isClosed }) => isClosed));
});

void test("a tile that fails is not asked for at each repaint", async () => {
  const { picture, asked, paintAt } = rig((name) => name !== "0-0-0");
  paintAt(0, 0);
  await settled();
  assert.deepEqual(paintAt(0, 0), ["4-0-0"]);
  assert.deepEqual(asked, ["4-0-0", "0-0-0"]);
  picture.close();
});
