/** See bindings/wasm/host.cpp. */
export interface MemoryExports {
  memory: WebAssembly.Memory;
  dataOf(string: number): number;
  sizeOf(string: number): number;
  resize(string: number, size: number): number;
}

/** For text this short, making an array of its bytes would take longer than the rest. */
const shortText = 1000;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * A module's memory, where `string` is the address of a std::string. An address may come as a
 * negative number, hence `>>> 0`. Each view is void once the memory grows.
 */
export class Memory {
  constructor(private readonly module: MemoryExports) {}

  get size(): number {
    return this.module.memory.buffer.byteLength;
  }

  viewAt(address: number): DataView {
    return new DataView(this.module.memory.buffer, address >>> 0);
  }

  bytesAt(address: number, size: number): Uint8Array {
    return new Uint8Array(this.module.memory.buffer, address >>> 0, size);
  }

  bytesOf(string: number): Uint8Array {
    return this.bytesAt(this.module.dataOf(string), this.module.sizeOf(string));
  }

  textOf(string: number): string {
    return decoder.decode(this.bytesOf(string));
  }

  assign(string: number, contents: string | Uint8Array): void {
    const roomFor = (size: number) => this.bytesAt(this.module.resize(string, size), size);
    if (typeof contents !== "string") return roomFor(contents.length).set(contents);
    if (contents.length > shortText) return this.assign(string, encoder.encode(contents));
    this.module.resize(string, encoder.encodeInto(contents, roomFor(3 * contents.length)).written);
  }
}
