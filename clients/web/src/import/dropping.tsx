// Takes files that are dropped anywhere on the page.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NamedFile } from "../editor/packed-files";

/** As many as a scenario can have. */
const mostFiles = 10_000;

export const namedFiles = (files: Iterable<File>): NamedFile[] =>
  Array.from(files, (file) => ({ name: file.name, file }));

/** Each is named by its path from the folder that was dropped. */
async function gather(folder: FileSystemDirectoryEntry, path: string, found: NamedFile[]) {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0 || found.length >= mostFiles) return;
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      const name = path + entry.name;
      if (entry.isDirectory) await gather(entry as FileSystemDirectoryEntry, `${name}/`, found);
      else found.push({ name, file: await fileAt(entry as FileSystemFileEntry) });
    }
  }
}

const fileAt = (entry: FileSystemFileEntry): Promise<File> => new Promise(entry.file.bind(entry));

async function filesIn({ items }: DataTransfer): Promise<NamedFile[]> {
  // The items cannot be read once the event is over.
  const dropped = Array.from(items, (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const found: NamedFile[] = [];
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await gather(entry as FileSystemDirectoryEntry, "", found);
    else if (file) found.push({ name: file.name, file });
  }
  return found;
}

/** Without `take` a drop is refused, and the browser does not leave the page to show the file. */
export function DropTarget({
  hint,
  take,
}: {
  hint?: string;
  take?: (files: Promise<NamedFile[]>) => void;
}): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Entering one element comes before leaving another.
    let depth = 0;
    const follow = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      const isOnField =
        event.target instanceof Element && event.target.matches("dialog [type=file]");
      if (!isOnField) event.preventDefault();
      if (type === "dragenter") depth++;
      if (type === "dragleave") depth = Math.max(0, depth - 1);
      if (type === "drop") depth = 0;
      if (type === "dragover" && !latest.current) dataTransfer.dropEffect = "none";
      if (type === "drop" && !isOnField) latest.current?.(filesIn(dataTransfer));
      setOver(depth > 0);
    };
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver && take ? (
    <div class="drop-veil" aria-hidden="true">
      <p>{hint}</p>
    </div>
  ) : null;
}
