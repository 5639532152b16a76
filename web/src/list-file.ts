// A word list from the user's disk.

const mostBytes = 200e6;

/** Unpacks gzip. Throws if the file is empty, damaged or too large. */
export async function readList(file: Blob): Promise<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const stream = isPacked
    ? file.stream().pipeThrough(new DecompressionStream("gzip"))
    : file.stream();
  const reader = stream.getReader();
  const parts: BlobPart[] = [];
  let size = isPacked || file.size <= mostBytes ? 0 : file.size;
  while (size <= mostBytes) {
    const { value } = await reader.read().catch(() => {
      throw new Error(isPacked ? "that gzip file is damaged." : "that file cannot be read.");
    });
    if (value === undefined) break;
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  if (size === 0) throw new Error("that file is empty.");
  if (size > mostBytes) throw new Error("that list is over 200 MB, too large for a browser.");
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
