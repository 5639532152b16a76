import { disk } from "boggle-engine/internal/system";
import { Fault } from "./fault.js";
import { isGzip, unpacked } from "./gzip.js";

interface GivenFile {
  /** What messages call it. */
  title: string;
  contents: Uint8Array | Blob | Fault;
}

/** The files that a call may ask for by name: those given in its request, and those of the disk. */
export class Files {
  readonly #given = new Map<string, GivenFile>();

  /** With Blobs, `unpack` must come before the call. */
  constructor(private readonly takesBlobs = false) {}

  /** Returns its name, which no path can be. */
  add(contents: Uint8Array | Blob, title: string): string {
    if (contents instanceof Blob && !this.takesBlobs)
      throw new TypeError(`${title}: only Solver.create can read a Blob; give its bytes`);
    const name = `\0${this.#given.size}`;
    this.#given.set(name, { title, contents });
    return name;
  }

  /** Reads the Blobs, and unpacks gzip. A Fault waits until the engine asks for its file. */
  async unpack(): Promise<void> {
    for (const file of this.#given.values()) {
      const { title, contents } = file;
      if (ArrayBuffer.isView(contents) && !isGzip(contents)) continue;
      const blob = contents instanceof Blob ? contents : new Blob([contents as BlobPart]);
      file.contents = await unpacked(blob, title).catch((error: unknown) => {
        if (error instanceof Fault) return error;
        throw error;
      });
    }
  }

  has(name: string): boolean {
    return this.#given.has(name) || (disk?.has(name) ?? false);
  }

  /** Throws Fault. */
  read(name: string): { title: string; bytes: Uint8Array } {
    const { title = name, contents = disk?.readUnpacked(name) } = this.#given.get(name) ?? {};
    if (ArrayBuffer.isView(contents)) return { title, bytes: contents };
    throw contents instanceof Fault ? contents : new Fault("no-disk", name);
  }
}
