// Files as a scenario packs them.

/** Throws if the text is not base64. */
export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  // A callback for each byte would take seconds for a large picture.
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

export async function base64Of(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; start += 8192)
    parts.push(
      Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 8192)) as string,
    );
  return btoa(parts.join(""));
}
