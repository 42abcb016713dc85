// The pictures that came with an imported module.

import { base64Encode } from "@bufbuild/protobuf/wire";
import { sha256 } from "@noble/hashes/sha2";
import type { NamedFile } from "#wire/editor";
import type { Draft } from "../../editor/draft/draft";
import { picturesNamedBy } from "../../editor/draft/faces";
import { withPacked } from "../../editor/packed-files";
import type { PictureSource } from "../../map/face-pictures";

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
    return base64Encode(sha256(this.contents.get(name) ?? new Uint8Array()));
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
    const text =
      this.encoded.get(name) ?? base64Encode(this.contents.get(name) ?? new Uint8Array());
    this.encoded.set(name, text);
    return text;
  }
}
