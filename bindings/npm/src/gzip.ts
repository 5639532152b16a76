import { Fault } from "./fault.js";

/** Of any file, packed or not. */
export const mostBytes = 200e6;

export const tooLarge = (name: string) => new Fault("file-too-large", name, `${mostBytes / 1e6}`);

export const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The file's bytes, unpacked if it is gzip. Throws a Fault that calls it `name`. */
export async function unpacked(file: Blob, name: string): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > mostBytes) throw tooLarge(name);
  const fail = (code: string) => () => {
    throw new Fault(code, name);
  };
  const bytes = new Uint8Array(await file.arrayBuffer().catch(fail("unreadable")));
  if (!isGzip(bytes)) return bytes;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= mostBytes;) {
    const { value } = await reader.read().catch(fail("gzip-damaged"));
    if (value === undefined) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(value);
    size += value.length;
  }
  throw tooLarge(name);
}
