import type { JSX } from "preact";
import { encode } from "uqr";
import { counterPicture } from "../map/counters";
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

/** One face of a counter, from `faceOfUnit` or `facesOfContact`. */
export function Counter({ face, isLarge }: { face: Face; isLarge?: boolean }): JSX.Element {
  return (
    <Picture
      picture={counterPicture(face, 1, isLarge ? 150 : 84)}
      class={isLarge ? "counter large" : "counter"}
    />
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
