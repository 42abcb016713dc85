import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { XY } from "../../map/geometry";

const side = 192;

/** Part of a picture, magnified so that a hex's number can be read. Lengths are in `image`'s pixels. */
export function Loupe({
  image,
  at,
  width,
}: {
  image?: ImageBitmap;
  at?: XY;
  width: number;
}): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const { x, y } = at ?? {};
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    context?.clearRect(0, 0, side, side);
    if (!context || !image || x === undefined || y === undefined) return;
    context.imageSmoothingQuality = "high";
    context.drawImage(image, x - width / 2, y - width / 2, width, width, 0, 0, side, side);
    context.fillStyle = "#e0189a";
    context.fillRect(side / 2 - 9, side / 2 - 1, 18, 2);
    context.fillRect(side / 2 - 1, side / 2 - 9, 2, 18);
  }, [image, x, y, width]);
  return <canvas ref={ref} class="loupe" width={side} height={side} aria-hidden="true" />;
}
