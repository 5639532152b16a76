// A module's memory. A pointer may come as a negative number, hence `>>> 0`.

export interface Allocator {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Heap {
  constructor(private readonly module: Allocator) {}

  get size(): number {
    return this.module.memory.buffer.byteLength;
  }

  /** Like all views here, it is void once the memory grows. */
  get view(): DataView {
    return new DataView(this.module.memory.buffer);
  }

  bytesAt(pointer: number, size?: number): Uint8Array {
    return new Uint8Array(this.module.memory.buffer, pointer >>> 0, size);
  }

  /** By default, up to its NUL. */
  textAt(pointer: number, size = this.bytesAt(pointer).indexOf(0)): string {
    return size === 0 ? "" : decoder.decode(this.bytesAt(pointer, size));
  }

  /** With a NUL after it. It is 0 if there is no room, and otherwise is to be freed. */
  copyOf(bytes: Uint8Array): number {
    const pointer = this.module.malloc(bytes.length + 1) >>> 0;
    if (pointer === 0) return 0;
    const copy = this.bytesAt(pointer, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return pointer;
  }

  copyOfText(text: string): number {
    return this.copyOf(encoder.encode(text));
  }
}
