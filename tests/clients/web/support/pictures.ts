import type { Player, Spot } from "./player";

export interface Patch {
  colour: string;
  x: number;
  y: number;
}

/** A white picture with squares of colour, each 40 pixels across and centred on its point. */
export async function drawPicture(
  { page }: Player,
  size: { width: number; height: number; type?: string },
  patches: Patch[],
): Promise<Buffer> {
  const address = await page.evaluate(
    ([{ width, height, type }, all]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d");
      if (!pen) throw new Error("there is no canvas");
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, width, height);
      for (const { colour, x, y } of all) {
        pen.fillStyle = colour;
        pen.fillRect(x - 20, y - 20, 40, 40);
      }
      return canvas.toDataURL(type);
    },
    [size, patches] as const,
  );
  return Buffer.from(address.replace(/.*,/, ""), "base64");
}

/** The colour as "#rgb", on the terrain layer or, with `layer` 1, on the counters' layer. */
export async function colourAt(player: Player, spot: Spot, layer = 0): Promise<string> {
  const at = await player.onScreen(spot);
  return player.page
    .locator("canvas.layer")
    .nth(layer)
    .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = canvas.width / width;
      const pixel = canvas
        .getContext("2d")
        ?.getImageData((x - left) * scale, (y - top) * scale, 1, 1);
      const parts = Array.from(pixel?.data.slice(0, 3) ?? [], (part) => Math.round(part / 17));
      return `#${parts.map((part) => part.toString(16)).join("")}`;
    }, at);
}

/** To put after a scenario's text. */
export const packed = (files: Record<string, Buffer>): string =>
  Object.entries(files)
    .map(([name, data]) => `\n[[file]]\nname = "${name}"\nbase64 = "${data.toString("base64")}"\n`)
    .join("");

/** A counter's face that is all one colour. */
export const swatch = (player: Player, colour: string): Promise<Buffer> =>
  drawPicture(player, { width: 40, height: 40 }, [{ colour, x: 20, y: 20 }]);
