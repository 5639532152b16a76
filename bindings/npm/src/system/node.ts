// What differs between systems, in Node. package.json chooses this, browser.ts or packed.ts.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { addressOfOwnModule } from "./address.js";
import * as nodeDisk from "./disk.js";

export const disk = nodeDisk as typeof nodeDisk | undefined;

/** A scheme has several letters, and a drive only one. */
export function load(address: URL | string): Promise<Uint8Array | Response> {
  const text = String(address);
  const url = /^\w{2,}:/.test(text) ? new URL(text) : pathToFileURL(text);
  return url.protocol === "file:" ? readFile(url) : fetch(url);
}

/** esbuild and Bun leave the package's files behind, but follow an import. */
export async function loadOwnModule(simd: boolean): Promise<Uint8Array | Response> {
  try {
    return await readFile(addressOfOwnModule(simd));
  } catch (error) {
    if (!simd) throw error;
    return gunzipSync(Buffer.from((await import("./packed-module.js")).default, "base64"));
  }
}
