// The pictures on counters. A check is sent none, so the server's limits are applied here.

import { base64Of, bytesOf } from "./base64";
import { type Draft, freshId, withChanges, withSettings } from "./draft";
import { faceChanges } from "./faces";
import { type TomlTable, tablesIn, textIn } from "./toml";

const mostBytes = 256 * 1024;
const longestSide = 1024;
/** More than a counter is ever drawn at. */
const shrunkSide = 240;

/** Undefined unless it is a PNG or a JPEG. */
function longerSideOf(bytes: Uint8Array): number | undefined {
  const data = new DataView(bytes.buffer);
  if (data.getUint16(0) === 0x8950) return Math.max(data.getUint32(16), data.getUint32(20));
  if (data.getUint16(0) !== 0xffd8) return undefined;
  for (let at = 2; ; at += bytes[at + 1] === 0xff ? 1 : 2 + data.getUint16(at + 2)) {
    const marker = data.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return Math.max(data.getUint16(at + 5), data.getUint16(at + 7));
  }
}

function flawOf(base64: string): string {
  try {
    // A module may have thousands, and the start of a small PNG says all that matters.
    const start = base64.trimStart().slice(0, 32);
    const isSmallPng = /^iVBOR\S{27}$/.test(start) && base64.length * 0.75 <= mostBytes;
    const bytes = bytesOf(isSmallPng ? start : base64);
    const side = longerSideOf(bytes);
    if (side === undefined) return "is not a PNG or a JPEG";
    if (side > longestSide) return `is over ${longestSide} pixels a side`;
    return bytes.length > mostBytes ? "is over 256 KiB" : "";
  } catch {
    return "is damaged";
  }
}

const flaws = new WeakMap<TomlTable, string>();

/** Why a packed file cannot go on a counter. Empty if it can. */
export function flawIn(file: TomlTable): string {
  const flaw = flaws.get(file) ?? flawOf(textIn(file.base64));
  flaws.set(file, flaw);
  return flaw;
}

/** In base64. A picture that the server would refuse is redrawn as a small PNG. */
export async function counterPictureOf(name: string, file: Blob): Promise<string> {
  const whole = file.size <= mostBytes ? await base64Of(file) : "";
  if (!flawOf(whole)) return whole;
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`this browser cannot read ${name} as a picture`);
  });
  const scale = Math.min(1, shrunkSide / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, image.width * scale);
  canvas.height = Math.max(1, image.height * scale);
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.toDataURL("image/png").replace(/^.*,/, "");
}

/** Another picture of the same name is left to the counters that have it. */
export function withFacePicture(
  draft: Draft,
  index: number,
  face: number,
  { name: wanted, base64 }: { name: string; base64: string },
): Draft {
  const files = tablesIn(draft.settings.file);
  const same = files.find((file) => file.base64 === base64);
  const taken = new Set([...files, { name: draft.picture?.name }].map(({ name }) => textIn(name)));
  const name = textIn(same?.name) || (taken.has(wanted) ? freshId(wanted, taken) : wanted);
  return withChanges(
    same ? draft : withSettings(draft, { file: [...files, { name, base64 }] }),
    { list: "units", index },
    faceChanges(draft.units[index] ?? {}, "picture", face, name),
  );
}
