/** Vite and webpack see these two addresses, and copy their files. */
export const addressOfOwnModule = (simd: boolean) =>
  simd ? new URL("../simd.wasm", import.meta.url) : new URL("../portable.wasm", import.meta.url);
