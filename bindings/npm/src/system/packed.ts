// For a browser, where this code may be moved away from the package's other files, as by esbuild
// or by Vite's development server. It carries the module within it.

import { loadOwnModule as loadBeside } from "./browser.js";
import { unpackedText } from "./data.js";
import packed from "./packed-module.js";

export { disk, load } from "./browser.js";

export function loadOwnModule(simd: boolean): Promise<Uint8Array | Response> {
  return simd ? unpackedText(packed, "simd.wasm") : loadBeside(simd);
}
