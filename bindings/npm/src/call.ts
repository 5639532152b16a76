// One call into the engine: its arguments in the module's memory, and its outcome.

import { BoggleError, type ErrorKind } from "./error.js";
import type { CFunction, Instance } from "./instance.js";
import type { Arguments } from "./options.js";

// Of boggle_status.
const [ok, badInput, incomplete, noMemory] = [0, 1, 2, 4];

function checked(text: unknown): string {
  if (typeof text !== "string") throw new TypeError(`expected a string, but found ${typeof text}`);
  if (text.includes("\0")) throw new BoggleError("expected text, but found a NUL character");
  return text;
}

export class Call {
  notices: string[] = [];
  private shortfall = "";
  private readonly owned: [CFunction | "free", number][] = [];

  constructor(readonly instance: Instance) {}

  /** Frees all that `work` makes. If its result is incomplete, that is thrown. */
  do<Result>(work: (call: Call) => Result): Result {
    try {
      const result = work(this);
      if (this.shortfall) throw new BoggleError(this.shortfall, "incomplete", result);
      return result;
    } finally {
      for (const [free, pointer] of this.owned) this.instance.run(free, pointer);
    }
  }

  /** For a function that returns a status. */
  run(name: CFunction, ...values: number[]): void {
    const status = this.instance.run(name, ...values);
    this.notices = this.notices.concat(
      this.instance.text("boggle_notices").split("\n").filter(Boolean),
    );
    if (status === ok) return;
    const message = this.instance.text("boggle_message");
    if (status === badInput)
      throw new BoggleError(message, this.instance.text("boggle_error_kind") as ErrorKind);
    if (status !== incomplete)
      throw status === noMemory ? new RangeError(message) : new Error(message);
    this.shortfall = message;
  }

  /** For a function whose last argument points to where its 32-bit answer goes. */
  answer(name: CFunction, ...values: number[]): number {
    const place = this.bytes(new Uint32Array(1));
    this.run(name, ...values, place);
    return this.instance.heap.view.getUint32(place, true);
  }

  /** For a function that makes a result. */
  json(name: CFunction, ...values: number[]): unknown {
    const result = this.keep("boggle_result_free", this.answer(name, ...values));
    return JSON.parse(this.instance.text("boggle_result_json", result));
  }

  bytes({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    return this.keep("free", this.instance.heap.copyOf(bytes));
  }

  text(text: unknown): number {
    return this.keep("free", this.instance.heap.copyOfText(checked(text)));
  }

  /** An array of pointers into one block. */
  texts(texts: readonly unknown[]): number {
    const block = this.keep("free", this.instance.heap.copyOfText(texts.map(checked).join("\0")));
    const bytes = this.instance.heap.bytesAt(block);
    const pointers = new Uint32Array(texts.length);
    for (let i = 0, start = 0; i < texts.length; i++, start = bytes.indexOf(0, start) + 1)
      pointers[i] = block + start;
    return this.bytes(pointers);
  }

  options({ options, files, words }: Arguments): number {
    if (options.length === 0 && !words) return 0;
    const made = this.keep("boggle_options_free", this.answer("boggle_options_new"));
    for (const [name, value] of options)
      this.run("boggle_options_set", made, this.text(name), this.text(value));
    for (const [name, bytes] of files)
      this.run("boggle_options_add_file", made, this.text(name), this.bytes(bytes), bytes.length);
    if (words) this.run("boggle_options_add_words", made, this.texts(words), words.length);
    return made;
  }

  private keep(free: CFunction | "free", pointer: number): number {
    if (pointer === 0) throw new RangeError("out of memory");
    this.owned.push([free, pointer]);
    return pointer;
  }
}
