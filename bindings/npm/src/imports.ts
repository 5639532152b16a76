// What the WebAssembly modules need from outside: Unicode's tables, a clock and chance.

import type { Heap } from "./heap.js";

const kinds = [/\p{L}/u, /\p{M}/u, /\p{Zs}/u, /[\p{Zl}\p{Zp}\p{Cc}\p{Cf}]/u];

/** `heap` is not called until the module runs. */
export function importsFor(heap: () => Heap): WebAssembly.Imports {
  return {
    // See src/text/unicode.hpp.
    unicode: {
      kind: (code: number) => 1 + kinds.findIndex((kind) => kind.test(String.fromCodePoint(code))),
      inCase(code: number, upper: number) {
        const letter = String.fromCodePoint(code);
        const mapped = Array.from(upper ? letter.toUpperCase() : letter.toLowerCase());
        return upper && mapped.length > 1 ? code : mapped[0]?.codePointAt(0);
      },
      normalized: (text: number, size: number, composed: number) =>
        heap().copyOfText(
          heap()
            .textAt(text, size)
            .normalize(composed ? "NFC" : "NFD"),
        ),
    },
    env: {
      emscripten_notify_memory_growth: () => undefined,
      getentropy(buffer: number, size: number) {
        heap()
          .bytesAt(buffer, size)
          .set(Array.from({ length: size }, () => Math.random() * 256));
        return 0;
      },
    },
    wasi_snapshot_preview1: {
      clock_time_get(_clock: number, _precision: bigint, time: number) {
        heap().view.setBigUint64(time >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get(count: number, size: number) {
        for (const place of [count, size]) heap().view.setUint32(place >>> 0, 0, true);
        return 0;
      },
      environ_get: () => 0,
      proc_exit() {
        throw new WebAssembly.RuntimeError("the engine stopped");
      },
    },
  };
}
