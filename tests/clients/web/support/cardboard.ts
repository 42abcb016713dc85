import { swatch } from "./pictures";
import type { Player } from "./player";

/** The colours of the pictures that scenarios/cardboard.toml names. */
export const faces = { guards: "#0f0", lancers: "#f0f", "lancers-back": "#0ff", train: "#ff0" };

export async function facePictures(painter: Player): Promise<Record<string, Buffer>> {
  const files: Record<string, Buffer> = {};
  for (const [name, colour] of Object.entries(faces))
    files[`${name}.png`] = await swatch(painter, colour);
  return files;
}
