/** A browser without SIMD refuses any module that has it. */
export function hasSimd(): boolean {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  // One type: a function that returns a vector.
  const types = [1, 5, 1, 0x60, 0, 1, 0x7b];
  return WebAssembly.validate(new Uint8Array([...header, ...types]));
}
