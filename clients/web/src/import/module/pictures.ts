// The pictures that came with an imported module.

import { sha256 } from "@noble/hashes/sha2";
import type { NamedFile } from "#wire/editor";
import type { Draft } from "../../editor/draft/draft";
import { picturesNamedBy } from "../../editor/draft/faces";
import { withPacked } from "../../editor/packed-files";
import type { PictureSource } from "../../map/face-pictures";

/** The wire library's encoder adds a letter at a time, which takes seconds for a module. */
function base64Text(bytes: Uint8Array): string {
  let letters = "";
  for (let start = 0; start < bytes.length; start += 8192)
    letters += Reflect.apply(
      String.fromCharCode,
      null,
      bytes.subarray(start, start + 8192),
    ) as string;
  return btoa(letters);
}

export class ModulePictures {
  private readonly contents: Map<string, Uint8Array>;
  private readonly encoded = new Map<string, string>();

  constructor(files: NamedFile[]) {
    this.contents = new Map(files.map(({ name, content }) => [name, content]));
  }

  readonly source: PictureSource = (names) => Promise.resolve({ files: this.filesFor(names) });

  filesFor(names: string[]): Map<string, Blob> {
    return new Map(
      names.flatMap((name) => {
        const content = this.contents.get(name) as Uint8Array<ArrayBuffer> | undefined;
        return content ? [[name, new Blob([content])] as const] : [];
      }),
    );
  }

  /** The page's security policy allows no blob as an image. */
  addressOf(name: string): string {
    const type = this.contents.get(name)?.[0] === 0xff ? "jpeg" : "png";
    return `data:image/${type};base64,${this.base64Of(name)}`;
  }

  fingerprintOf(name: string): string {
    return base64Text(sha256(this.contents.get(name) ?? new Uint8Array()));
  }

  /** Only those that its units use. */
  packedInto(draft: Draft): Draft {
    const names = [...picturesNamedBy(draft.units)].filter((name) => this.contents.has(name));
    return withPacked(
      draft,
      names.map((name) => ({ name, base64: this.base64Of(name) })),
    );
  }

  private base64Of(name: string): string {
    const text = this.encoded.get(name) ?? base64Text(this.contents.get(name) ?? new Uint8Array());
    this.encoded.set(name, text);
    return text;
  }
}
