// How smoothly the map pans: the gaps between frames during a long drag, in a small game and a huge one.

import type { Page } from "@playwright/test";
import { test } from "./support/fixtures";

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
