// A game the size of a monster wargame: a scan of 12,000 by 8,000 pixels, and 2,000 counters that
// each have a picture of their own.

import type { Page } from "@playwright/test";
import { packed } from "./pictures";

/** The scan first. It is busy, so that it compresses about as badly as a real one. */
function drawAll(page: Page, counters: number): Promise<string[]> {
  return page.evaluate((count) => {
    let seed = 1;
    const below = (most: number): number => (seed = (seed * 48_271) % 2_147_483_647) % most;
    const drawn = (
      [width, height]: [number, number],
      type: string,
      blots: number,
      write?: string,
    ): string => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      if (!pen) throw new Error("there is no canvas");
      pen.fillStyle = write ? `hsl(${below(360)} 45% 75%)` : "#e4dcb8";
      pen.fillRect(0, 0, width, height);
      for (let blot = 0; blot < blots; blot++) {
        pen.fillStyle = `hsl(${40 + below(90)} 35% ${45 + below(45)}% / 0.6)`;
        pen.fillRect(below(width), below(height), 3 + below(24), 3 + below(24));
      }
      pen.fillStyle = "#000";
      pen.font = "bold 40px sans-serif";
      if (write) pen.fillText(write, 8, 76);
      return canvas.toDataURL(type, 0.85).replace(/.*,/, "");
    };
    return [
      drawn([12_000, 8000], "image/jpeg", 600_000),
      ...Array.from({ length: count }, (_, index) =>
        drawn([128, 128], "image/png", 40, `${index}`),
      ),
    ];
  }, counters);
}

export async function bigGame(page: Page): Promise<string> {
  const [columns, rows] = [90, 52];
  const [scan = "", ...counters] = await drawAll(page, 2000);
  const units = counters.map((_, index) => {
    const cell = (index * 7919) % (columns * rows);
    const at = [cell % columns, Math.floor(cell / columns)]
      .map((part) => String(part + 1).padStart(2, "0"))
      .join("");
    const side = cell % columns < columns / 2 ? "blue" : "red";
    return `[[unit]]\nid = "u${index}"\nside = "${side}"\nat = "${at}"\nfactors = "${index % 9}-4-8"\npicture = "${index}.png"`;
  });
  const files = [["scan.jpg", scan], ...counters.map((data, index) => [`${index}.png`, data])];
  return [
    'format = 1\nrules = "plain"\nfree_play = true\nside = [{ id = "blue" }, { id = "red" }]',
    `[map]\ncolumns = ${columns}\nrows = ${rows}\npicture = "scan.jpg"`,
    ...units,
    packed(
      Object.fromEntries(
        files.map(([name = "", data = ""]) => [name, Buffer.from(data, "base64")]),
      ),
    ),
  ].join("\n");
}
