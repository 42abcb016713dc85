// Keeps one open draft in the browser as it changes.

import { type ReadonlySignal, signal } from "@preact/signals";
import { randomText } from "../../net/links";
import { type Draft, titleOf, withSettings } from "../draft/draft";
import { isPackedPicture, textFilesIn } from "../draft/faces";
import { printingOf } from "../draft/numbering";
import { textOf } from "../draft/serialize";
import { tablesIn } from "../draft/toml";
import { hasWorkAtRisk, saveDraft } from "./store";
import { type Content, type SavedDraft, stampOf } from "./versions";

/** All that the author has done. */
export interface Work {
  draft: Draft;
  /** The draft without the change that is half made, if there is one. */
  before?: Draft;
  unsent?: Record<string, string>;
}

/** A draft that takes longer than this to write is saved less often, or typing would lag. */
const slowMs = 30;
const slowRestMs = 1000;
/** So is one with this much in pictures, which the browser copies to disk at each save. */
const heavyBytes = 4 * 2 ** 20;

function contentOf(draft: Draft): Content {
  const { sheet } = draft;
  const text = textOf(withSettings(draft, { file: textFilesIn(draft.settings.file) }));
  if (sheet.kind !== "hex") return { text };
  const numbering = printingOf(sheet).fault ? sheet.numbering : undefined;
  return { text, beyond: sheet.beyond, numbering, provenance: sheet.provenance };
}

function countersOf(files: unknown): Blob | undefined {
  const pictures = tablesIn(files).filter(isPackedPicture);
  return pictures.length > 0 ? new Blob([JSON.stringify(pictures)]) : undefined;
}

export class Keeper {
  /** It changes if the work has to go on as a copy. */
  readonly id;
  readonly isSaved;
  private readonly writer = randomText(6);
  private keptMs = 0;
  private storedPicture: Blob | undefined;
  /** These two go by `settings.file`, which is replaced whenever a file comes or goes. */
  private storedFiles: unknown;
  private counters: { of: unknown; blob?: Blob } = { of: undefined };

  /** Without `opened`, the draft is a new one. */
  constructor(
    private readonly firstId: string,
    private readonly opened?: SavedDraft & { isStored: boolean },
  ) {
    this.id = signal(opened?.id ?? firstId);
    this.isSaved = signal(opened?.isStored ?? true);
  }

  /** Whether another tab's change has made this tab's work a copy. */
  get hasParted(): boolean {
    return this.id.value !== this.firstId;
  }

  async save({ draft, before, unsent }: Work): Promise<void> {
    const { opened, writer } = this;
    const picture = draft.picture && {
      name: draft.picture.name,
      file: draft.picture.file,
      original: draft.picture.original,
    };
    const files = draft.settings.file;
    if (files !== this.counters.of) this.counters = { of: files, blob: countersOf(files) };
    // It orders this writer's versions, so it must rise whatever the clock does.
    this.keptMs = Math.max(Date.now(), this.keptMs + 1);
    const saved: SavedDraft = {
      id: this.id.peek(),
      title: titleOf(draft),
      ...contentOf(draft),
      picture,
      counters: this.counters.blob,
      keptMs: this.keptMs,
      writer,
      before: before && contentOf(before),
      unsent,
    };
    const hasNewPicture =
      (picture !== undefined && picture.file !== this.storedPicture) ||
      (saved.counters !== undefined && files !== this.storedFiles);
    const id = await saveDraft({ draft: saved, base: opened && stampOf(opened) }, hasNewPicture);
    this.isSaved.value = id !== undefined;
    if (id === undefined) return;
    this.id.value = id;
    this.storedPicture = picture?.file;
    this.storedFiles = files;
  }

  /** Saves only changes, so that a tab that merely shows a draft does not part it from another's. */
  start(work: ReadonlySignal<Work>): () => void {
    let last = work.peek();
    let costMs = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.storedPicture = last.draft.picture?.file;
    // An earlier release kept them in the text.
    if (this.opened?.counters) this.storedFiles = last.draft.settings.file;
    const flush = (): void => {
      clearTimeout(timer);
      timer = undefined;
      if (work.peek() === last) return;
      const startMs = performance.now();
      void this.save((last = work.peek()));
      costMs = performance.now() - startMs;
    };
    const unsubscribe = work.subscribe(() => {
      const bytes = (this.counters.blob?.size ?? 0) + (this.storedPicture?.size ?? 0);
      if (costMs < slowMs && bytes < heavyBytes) flush();
      else timer ??= setTimeout(flush, slowRestMs);
    });
    const listening = new AbortController();
    const leave = (event: Event): void => {
      flush();
      if (event.type === "beforeunload" && hasWorkAtRisk()) event.preventDefault();
    };
    for (const name of ["beforeunload", "pagehide", "visibilitychange"])
      addEventListener(name, leave, { signal: listening.signal });
    return () => {
      unsubscribe();
      listening.abort();
      flush();
    };
  }
}
