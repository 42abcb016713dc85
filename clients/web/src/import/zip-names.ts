// Lists an archive from its directory alone, since a module is too large to read into the page.

const endSignature = 0x06054b50;
const entrySignature = 0x02014b50;
const endBytes = 22;
const entryBytes = 46;
const longestComment = 0xffff;
const mostDirectoryBytes = 16 * 2 ** 20;

const viewOf = async (part: Blob): Promise<DataView> => new DataView(await part.arrayBuffer());

function namesIn(directory: DataView): string[] {
  const decoder = new TextDecoder();
  const names: string[] = [];
  let at = 0;
  const lengthAt = (offset: number): number => directory.getUint16(at + offset, true);
  while (at + entryBytes <= directory.byteLength) {
    if (directory.getUint32(at, true) !== entrySignature) break;
    const start = at + entryBytes;
    names.push(decoder.decode(directory.buffer.slice(start, start + lengthAt(28))));
    at = start + lengthAt(28) + lengthAt(30) + lengthAt(32);
  }
  return names;
}

/** Undefined if the archive is cut short. Empty if its directory is in the form for huge ones. */
export async function zipNames(file: Blob): Promise<string[] | undefined> {
  const tail = await viewOf(file.slice(-endBytes - longestComment));
  for (let at = tail.byteLength - endBytes; at >= 0; at--) {
    if (tail.getUint32(at, true) !== endSignature) continue;
    const [size, start] = [tail.getUint32(at + 12, true), tail.getUint32(at + 16, true)];
    return namesIn(await viewOf(file.slice(start, start + Math.min(size, mostDirectoryBytes))));
  }
  return undefined;
}
