import type { Page } from "@playwright/test";

interface Drawn {
  /** Empty for a counter, of which only the middle is taken, since its picture has a margin. */
  text: string;
  box: [left: number, top: number, right: number, bottom: number];
}

/** Runs in the page: notes where the map's top canvas is drawn on, when it is next painted. */
async function watchPainting(): Promise<Drawn[]> {
  const context = document.querySelectorAll<HTMLCanvasElement>(".layer")[1]?.getContext("2d");
  if (!context) throw new Error("there is no map");
  let drawn: Drawn[] = [];
  const plain = CanvasRenderingContext2D.prototype;
  let isWriting = false;
  context.fillText = (text, x, y, most = Infinity) => {
    const {
      width,
      actualBoundingBoxAscent: up,
      actualBoundingBoxDescent: down,
    } = context.measureText(text);
    const { a: scale, e, f } = context.getTransform();
    const half = Math.min(width, most) / 2;
    const [left, top] = [(x - half) * scale + e, (y - up) * scale + f];
    drawn.push({ text, box: [left, top, left + 2 * half * scale, top + (up + down) * scale] });
    isWriting = true;
    plain.fillText.call(context, text, x, y, most);
  };
  context.drawImage = (image: CanvasImageSource, ...place: number[]) => {
    const [x = 0, y = 0, width = 0, height = 0] = place;
    if (isWriting) [drawn, isWriting] = [[], false];
    const [left, top] = [x + width * 0.33, y + height * 0.33];
    if (context.getTransform().isIdentity)
      drawn.push({ text: "", box: [left, top, left + width * 0.34, top + height * 0.34] });
    Reflect.apply(plain.drawImage.bind(context), context, [image, ...place]);
  };
  await new Promise((resolve) => {
    const wait = (): unknown => (isWriting ? resolve(0) : setTimeout(wait, 30));
    wait();
  });
  return drawn;
}

/** Presses a button of the map's view, and gives the labels then written on others or on counters. */
export async function collisionsAfter(page: Page, button: string): Promise<string[]> {
  const painting = page.evaluate(watchPainting);
  await page.locator(".zoom button", { hasText: button }).first().dispatchEvent("click");
  const drawn = await painting;
  // A last-known mark has its date printed on it.
  const isOwnDate = (a: Drawn, b: Drawn): boolean => /^T\d+\*?$/.test(a.text) && !b.text;
  const meet = ({ box: a }: Drawn, { box: b }: Drawn): boolean =>
    Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > 1 &&
    Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > 1;
  return drawn.flatMap((a, index) =>
    drawn
      .slice(0, index)
      .filter((b) => a.text && meet(a, b) && !isOwnDate(a, b))
      .map((b) => `${a.text} on ${b.text || "a counter"}`),
  );
}
