import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { encode } from "uqr";
import { blitter } from "../map/canvas";
import { counterPicture, paintCounter, pictureShare, pictureToCounter } from "../map/counters";
import { type FacePictures, FacePicturesContext } from "../map/face-pictures";
import type { Face } from "../map/faces";

const addresses = new WeakMap<HTMLCanvasElement, string>();

/** Decorative, so it has no alt text: the text beside it says the same. */
export function Picture({
  picture,
  class: kind = "swatch",
}: {
  picture: HTMLCanvasElement;
  class?: string;
}): JSX.Element {
  if (!addresses.has(picture)) addresses.set(picture, picture.toDataURL());
  return <img class={kind} src={addresses.get(picture)} alt="" />;
}

interface PicturedProps {
  face: Face;
  pictures: FacePictures;
  pixels: number;
  class: string;
}

function PicturedCounter({ face, pictures, pixels, class: kind }: PicturedProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const id = face.picture ?? "";
  const side = Math.round(pixels * pictureToCounter);
  const arrivals = pictures.stock.arrivals.value;
  useLayoutEffect(() => {
    pictures.want(ref, [[id, pixels * pictureShare]]);
    return () => pictures.want(ref, []);
  }, [pictures, id, pixels]);
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context) return;
    const image = pictures.get([id, pixels * pictureShare]);
    context.clearRect(0, 0, side, side);
    paintCounter(blitter(context), { x: side / 2, y: side / 2 }, face, { depth: 1, pixels, image });
  }, [pictures, face, id, pixels, side, arrivals]);
  return <canvas ref={ref} class={kind} width={side} height={side} />;
}

/** One face of a counter, from `faceOfUnit` or `facesOfContact`. */
export function Counter({ face, isLarge }: { face: Face; isLarge?: boolean }): JSX.Element {
  const pictures = useContext(FacePicturesContext);
  const [pixels, kind] = isLarge ? [150, "counter large"] : [84, "counter"];
  return pictures && face.picture ? (
    <PicturedCounter face={face} pictures={pictures} pixels={pixels} class={kind} />
  ) : (
    <Picture picture={counterPicture(face, 1, pixels)} class={kind} />
  );
}

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = encode(text, { border: 4, ecc: "M" });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.join("")} />
    </svg>
  );
}

export function Logo(): JSX.Element {
  return (
    <img
      class="emblem"
      src={document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href}
      alt=""
    />
  );
}
