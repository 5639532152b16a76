// For a browser, where this code may be moved away from the package's other files, as by esbuild
// or by Vite's development server. It carries the module within it.

import { unpacked } from "../gzip.js";
import { loadOwnModule as loadBeside } from "./browser.js";
import packed from "./packed-module.js";

export { disk, load } from "./browser.js";

export function loadOwnModule(simd: boolean): Promise<Uint8Array | Response> {
  if (!simd) return loadBeside(simd);
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  return unpacked(new Blob([bytes]), "simd.wasm");
}
