// Drafts as release 0.1.0 stored them.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { parse } from "smol-toml";

/** As it was read from IndexedDB, but for the picture's blob, which is in base64. */
interface OldDraft {
  id: string;
  text: string;
  picture?: { name: string; file: string };
}

export const oldDrafts = JSON.parse(
  readFileSync("tests/clients/web/drafts/0.1.0.json", "utf8"),
) as OldDraft[];

/** Runs in a page that has not yet opened the editor. */
export async function storeOldDrafts(drafts: OldDraft[]): Promise<void> {
  const request = indexedDB.open("vedette");
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("drafts", { keyPath: "id" });
    for (const { picture, ...draft } of drafts) {
      const bytes = Uint8Array.from(atob(picture?.file ?? ""), (each) => each.charCodeAt(0));
      store.put({ ...draft, picture: picture && { ...picture, file: new Blob([bytes]) } });
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

/** The files that are packed into a scenario, in base64. */
export const packedIn = (download: string): string[] =>
  ((parse(download).file ?? []) as { base64: string }[]).map(({ base64 }) =>
    base64.replace(/\s/g, ""),
  );

export function expectWhole(download: string, { text, picture }: OldDraft, title: string): void {
  expect({ ...parse(download), file: undefined }).toEqual({ ...parse(text), title });
  expect(packedIn(download)).toEqual(picture ? [picture.file] : []);
}
