// For a development server. Vite's moves a package's code away from its other files, so
// this carries a module within it.

import packed from "#packed-module";
import { unpacked } from "../unpack.js";

export { fileAt } from "./browser.js";

export function moduleBytes(): Promise<BufferSource> {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  return unpacked(new Blob([bytes]), "the engine");
}
