// Turns a stored draft back into work.

import type { AdminApi } from "../../net/http";
import { packedPicture } from "../draft/serialize";
import { writeToml } from "../draft/toml";
import { open, type Opened, sourceOf } from "../open-scenario";
import type { Palette } from "../palette";
import type { Work } from "./keeper";
import type { Content, SavedDraft } from "./versions";

export async function resume(
  admin: AdminApi,
  saved: SavedDraft,
): Promise<{ work: Work; palette: Palette }> {
  const opened = async ({ text, beyond, numbering, provenance }: Content): Promise<Opened> => {
    const read = await open(admin, sourceOf(text, saved.picture && [saved.picture]));
    const picture = read.draft.picture && {
      ...read.draft.picture,
      original: saved.picture?.original,
    };
    const [draft, palette] = [{ ...read.draft, picture }, read.palette];
    if (draft.sheet.kind !== "hex") return { draft, palette };
    const sheet = {
      ...draft.sheet,
      beyond,
      provenance,
      numbering: numbering ?? draft.sheet.numbering,
    };
    return { draft: { ...draft, sheet }, palette };
  };
  const [{ draft, palette }, before] = await Promise.all([
    opened(saved),
    saved.before && opened(saved.before),
  ]);
  return { work: { draft, before: before?.draft, unsent: saved.unsent }, palette };
}

/** Its scenario file, made without the server, for a draft that will not open. */
export async function rescued({ text, picture }: SavedDraft): Promise<Blob> {
  return new Blob([text, picture ? writeToml({ file: [await packedPicture(picture)] }) : ""]);
}
