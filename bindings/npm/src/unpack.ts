import { BoggleError } from "./error.js";

const mostBytes = 200e6;

export function checkSize(size: number, name: string): void {
  if (size > mostBytes) throw new BoggleError(`${name}: over the limit of 200 MB`);
}

/** The file's bytes, unpacked if it is gzip. Errors call it `name`. */
export async function unpacked(file: Blob, name: string): Promise<Uint8Array<ArrayBuffer>> {
  checkSize(file.size, name);
  const refuse = (cause: string) => () => {
    throw new BoggleError(`${name}: ${cause}`);
  };
  const bytes = new Uint8Array(await file.arrayBuffer().catch(refuse("cannot be read")));
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read().catch(refuse("the gzip file is damaged"));
    if (value === undefined) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    checkSize((size += value.length), name);
  }
}
