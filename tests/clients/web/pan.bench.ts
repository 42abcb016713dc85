// How smoothly the map pans: the gaps between frames during a long drag, in a small game and a huge one.

import type { Page } from "@playwright/test";
import { bigGame } from "./support/big-game";
import { phone, test } from "./support/fixtures";

/** The sides are mixed evenly over mixed ground. */
function campaign(columns: number, rows: number, units: number): string {
  const digits = columns > 99 ? 3 : 2;
  const hex = (index: number): string => {
    const cell = (index * 7919) % (columns * rows);
    const parts = [cell % columns, Math.floor(cell / columns)];
    return `"${parts.map((part) => String(part + 1).padStart(digits, "0")).join("")}"`;
  };
  const share = Math.floor((columns * rows) / 10);
  const terrain = ["woods", "village", "rough", "road"].map((name, kind) => {
    const hexes = Array.from({ length: share }, (_, index) => hex((index * 10 + kind * 3) * 3));
    return `${name} = [${[...new Set(hexes)].join()}]`;
  });
  const forces = Array.from(
    { length: units },
    (_, index) =>
      `[[unit]]\nid = "u${index}"\nside = "${index % 2 ? "red" : "blue"}"\nat = ${hex(index)}`,
  );
  return [
    'format = 1\nrules = "operational-hex"\nside = [{ id = "blue" }, { id = "red" }]',
    `[map]\ncolumns = ${columns}\nrows = ${rows}\n[map.terrain]`,
    ...terrain,
    ...forces,
  ].join("\n");
}

/** In milliseconds, the shortest first. The page drags itself, at 900 pixels a second. */
function frameGaps(page: Page): Promise<number[]> {
  return page.locator(".surface").evaluate(async (surface) => {
    const send = (type: string, turn: number): boolean =>
      surface.dispatchEvent(
        new MouseEvent(type, {
          bubbles: true,
          view: window,
          clientX: 400 + 300 * Math.sin(turn),
          clientY: 100 + 300 * Math.cos(turn),
        }),
      );
    const gaps: number[] = [];
    const start = await new Promise(requestAnimationFrame);
    send("mousedown", 0);
    for (let last = start; last < start + 6000;) {
      const now = await new Promise(requestAnimationFrame);
      send("mousemove", (now - start) * 0.003);
      gaps.push(now - last);
      last = now;
    }
    send("mouseup", 0);
    return gaps.sort((a, b) => a - b);
  });
}

const games = [
  { columns: 20, rows: 16, units: 100, seat: "referee", zooms: 1 },
  { columns: 130, rows: 100, units: 4000, seat: "referee", zooms: 0 },
  { columns: 130, rows: 100, units: 4000, seat: "referee", zooms: 3 },
  { columns: 130, rows: 100, units: 4000, seat: "referee", zooms: 6 },
  { columns: 130, rows: 100, units: 4000, seat: "blue", zooms: 0 },
  { columns: 130, rows: 100, units: 4000, seat: "blue", zooms: 6 },
];

test("panning", async ({ server, openSeat }) => {
  const table = [];
  for (const { columns, rows, units, seat, zooms } of games) {
    const player = await openSeat(await server.host(campaign(columns, rows, units)), seat);
    for (let step = 0; step < zooms; step++) await player.press("Zoom in");
    await player.page.waitForTimeout(3000);
    await player.page.screenshot({ path: `build/screens/pan-${units}-${seat}-${zooms}.png` });
    const gaps = await frameGaps(player.page);
    const gapAt = (share: number): number =>
      Math.round(gaps[Math.floor((gaps.length - 1) * share)] ?? 0);
    table.push({
      units,
      seat,
      zooms,
      "frames a second": Math.round(gaps.length / 6),
      p95: gapAt(0.95),
      longest: gapAt(1),
    });
    await player.page.close();
  }
  console.table(table);
});

/** The same, while the wheel zooms out to a quarter and back, resting at each end. */
function zoomGaps(page: Page): Promise<number[]> {
  return page.locator(".surface").evaluate(async (surface) => {
    const gaps: number[] = [];
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last < start + 6000;) {
      const now = await new Promise(requestAnimationFrame);
      const way = [1, 0, -1, 0][Math.floor((now - start) / 750) % 4] ?? 0;
      const wheel = {
        bubbles: true,
        clientX: 195,
        clientY: 300,
        deltaY: way * (now - last) * 1.33,
      };
      if (way) surface.dispatchEvent(new WheelEvent("wheel", wheel));
      gaps.push(now - last);
      last = now;
    }
    return gaps.sort((a, b) => a - b);
  });
}

/** What the page has in decoded pictures, from outside it. */
function countPixels(): void {
  const counts = Object.assign(window, { held: 0, mostHeld: 0, paintedMs: 0 });
  const decode = createImageBitmap.bind(window) as (...all: unknown[]) => Promise<ImageBitmap>;
  window.createImageBitmap = async (...all: unknown[]) => {
    const image = await decode(...all);
    const [pixels, close] = [image.width * image.height, image.close.bind(image)];
    counts.mostHeld = Math.max(counts.mostHeld, (counts.held += pixels));
    if (pixels > 100_000) counts.paintedMs ||= performance.now();
    image.close = () => {
      counts.held -= pixels;
      close();
    };
    return image;
  };
}

const slowdown = 4;

test("a huge scan with pictured counters, on a slow phone", async ({ server, visit }) => {
  test.setTimeout(600_000);
  const pictured = await bigGame((await visit(server.origin)).page);
  const plain = pictured.replace(/\[\[file[^]*/, "").replace(/^picture.*/gm, "");
  console.log(`The scenario is ${(pictured.length / 2 ** 20).toFixed(1)} MiB.`);
  const table: Record<string, Record<string, string | number>> = {};
  const frames: Record<string, number> = {};
  for (const [name, text] of Object.entries({ plain, pictured })) {
    const match = await server.host(text);
    const { page } = await visit(server.origin, { ...phone, deviceScaleFactor: 3 });
    await page.addInitScript(countPixels);
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const bytes = { socket: 0, tiles: 0 };
    let toFirstTile = 0;
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => (bytes.socket += payload.length)),
    );
    page.on("response", (response) => {
      if (!response.url().includes("?tile=")) return;
      bytes.tiles += Number(response.headers()["content-length"]);
      toFirstTile ||= bytes.socket + bytes.tiles;
    });
    await page.goto(match.link("blue"));
    await page.locator(".surface").waitFor();
    await page.waitForTimeout(10_000);
    await page.screenshot({ path: `build/screens/pan-phone-${name}.png` });
    const kB = (count: number): number => Math.round(count / 1000);
    const note = (row: string, value: string | number): void =>
      void ((table[row] ??= {})[name] = value);
    note("kB to the first tile", kB(toFirstTile));
    note("kB at rest, socket + tiles", `${kB(bytes.socket)} + ${kB(bytes.tiles)}`);
    for (const [motion, measure] of Object.entries({ pan: frameGaps, zoom: zoomGaps })) {
      const gaps = await measure(page);
      const gapAt = (share: number): number =>
        Math.round(gaps[Math.floor((gaps.length - 1) * share)] ?? 0);
      note(`${motion}: median, p95, longest ms`, [0.5, 0.95, 1].map(gapAt).join(", "));
      note(
        `${motion}: frames, to plain`,
        (gaps.length / (frames[motion] ??= gaps.length)).toFixed(2),
      );
    }
    const megapixels = await page.evaluate<number>("mostHeld / 1e6");
    note("first tile decoded at ms", Math.round(await page.evaluate<number>("paintedMs")));
    note("most megapixels held", megapixels.toFixed(1));
    note("kB in all, socket + tiles", `${kB(bytes.socket)} + ${kB(bytes.tiles)}`);
    await page.close();
  }
  console.table(table);
});
