// For a browser. A bundler sees these two addresses, and copies their files.

export async function moduleBytes(simd: boolean): Promise<BufferSource> {
  const address = simd
    ? new URL("../simd.wasm", import.meta.url)
    : new URL("../portable.wasm", import.meta.url);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address.href} could not be loaded: ${response.status}`);
  return response.arrayBuffer();
}

/** There is no disk, and the engine says so. */
export const fileAt: (path: string) => Uint8Array | undefined = () => undefined;
