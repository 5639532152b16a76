/** A file or a folder failed. The engine words it: bindings/wasm/host.cpp has the codes. */
export class Fault extends Error {
  constructor(
    readonly code: string,
    readonly source: string,
    readonly argument = "",
  ) {
    super(`${source}: ${code}`);
  }
}
