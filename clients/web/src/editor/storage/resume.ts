// Turns a stored draft back into work.

import type { HostApi } from "../../net/http";
import { packedPicture } from "../draft/serialize";
import { tablesIn, type TomlTable, writeToml } from "../draft/toml";
import { open, type Opened, sourceOf } from "../open-scenario";
import { withPacked } from "../packed-files";
import type { Palette } from "../palette";
import type { Work } from "./keeper";
import type { Content, SavedDraft } from "./versions";

const countersIn = async ({ counters }: SavedDraft): Promise<TomlTable[]> =>
  counters ? tablesIn(JSON.parse(await counters.text())) : [];

export async function resume(
  api: HostApi,
  saved: SavedDraft,
): Promise<{ work: Work; palette: Palette }> {
  const counters = await countersIn(saved);
  const opened = async ({ text, beyond, numbering, provenance }: Content): Promise<Opened> => {
    const read = await open(api, sourceOf(text, saved.picture && [saved.picture]));
    const picture = read.draft.picture && {
      ...read.draft.picture,
      original: saved.picture?.original,
    };
    const [draft, palette] = [withPacked({ ...read.draft, picture }, counters), read.palette];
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
export async function rescued(saved: SavedDraft): Promise<Blob> {
  const { text, picture } = saved;
  const file = [...(await countersIn(saved)), ...(picture ? [await packedPicture(picture)] : [])];
  return new Blob([text, file.length > 0 ? writeToml({ file }) : ""]);
}
