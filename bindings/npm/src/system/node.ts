// What differs between systems, in Node. package.json chooses among the files here.

import { readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { BoggleError } from "../error.js";
import { checkSize } from "../unpack.js";

export const moduleBytes = (simd: boolean): Promise<BufferSource> =>
  readFile(new URL(simd ? "../simd.wasm" : "../portable.wasm", import.meta.url));

const causes: Record<string, string> = {
  ENOENT: "cannot be opened: No such file or directory",
  EACCES: "cannot be opened: Permission denied",
  EISDIR: "expected a file, but found a folder (a directory)",
};

export function fileAt(path: string): Uint8Array | undefined {
  try {
    checkSize(statSync(path).size, path);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof BoggleError) throw error;
    const { code = "" } = error as { code?: string };
    throw new BoggleError(`${path}: ${causes[code] ?? `cannot be read: ${code}`}`);
  }
}
