// What the WebAssembly modules need from outside. Each number that stands for text is the address
// of a std::string.

import { disk } from "boggle-engine/internal/system";
import type { Call } from "./call.js";
import { Fault } from "./fault.js";
import type { Memory } from "./memory.js";
import type { Message, Progress, Score } from "./results.js";
import { providedData } from "./system/data.js";

/** Nothing is asked of it until the module runs. */
export interface Host {
  readonly memory: Memory;
  readonly call: Call;
  /** Has the engine throw a Fault that `work` throws, as its own error. */
  raising(work: () => void): void;
}

/** See bindings/wasm/host.hpp. */
function callImports(host: Host) {
  const text = (string: number) => host.memory.textOf(string);
  const parsed = (json: number): unknown => JSON.parse(text(json));
  return {
    take: (argument: number) => host.memory.assign(argument, host.call.texts.shift() ?? ""),
    hasFile: (name: number) => host.call.files.has(text(name)),
    readFile: (name: number, bytes: number, title: number) =>
      host.raising(() => {
        const file = host.call.files.read(text(name));
        host.memory.assign(bytes, file.bytes);
        host.memory.assign(title, file.title);
      }),
    writeFile: (name: number, bytes: number) =>
      host.raising(() => {
        if (!disk) throw new Fault("no-disk", text(name));
        disk.write(text(name), host.memory.bytesOf(bytes));
      }),
    isCancelled: () => host.call.cancellation !== undefined,
    answer: (json: number) => (host.call.result = parsed(json)),
    report: (json: number) => host.call.report(parsed(json) as Progress),
    tell: (json: number) => host.call.messages.push(parsed(json) as Message),
    fallShort: (json: number) => (host.call.shortfall = parsed(json) as Message),
    refuse: (json: number) => (host.call.refusal = parsed(json) as Message),
    answerScore: (points: number, word_count: number) =>
      (host.call.result = { points, word_count }),
    answerScores(pairs: number, count: number) {
      const view = host.memory.viewAt(pairs);
      const at = (index: number) => view.getFloat64(8 * index, true);
      const scores: Score[] = (host.call.result = []);
      for (let i = 0; i < count; i++) scores.push({ points: at(2 * i), word_count: at(2 * i + 1) });
    },
    runOutOfMemory: () => (host.call.failure = new RangeError("out of memory")),
    fail: (cause: number) => (host.call.failure = new Error(text(cause))),
  };
}

/** See src/words/builtin_browser.cpp. */
function dataImports(host: Host) {
  return {
    read: (name: number, bytes: number) =>
      host.raising(() => {
        const file = host.memory.textOf(name);
        const found = providedData(file) ?? disk?.readData(file);
        const module = /^en-(definitions|associations)|^(\w+)/.exec(file)?.slice(1).join("");
        if (!found) throw new Fault("needs-import", file, `boggle-engine/packs/${module}`);
        host.memory.assign(bytes, found);
      }),
  };
}

/** See src/prove/disk_browser.cpp. */
function diskImports(host: Host) {
  const text = (string: number) => host.memory.textOf(string);
  const onDisk =
    (work: (own: NonNullable<typeof disk>, path: string, other: number) => void) =>
    (path: number, other: number) =>
      host.raising(() => {
        if (!disk) throw new Fault("state-needs-disk", "");
        work(disk, text(path), other);
      });
  return {
    makeFolder: onDisk((own, folder) => own.makeFolder(folder)),
    filesIn: onDisk((own, folder, names) =>
      host.memory.assign(names, own.filesIn(folder).join("/")),
    ),
    read: onDisk((own, file, bytes) => host.memory.assign(bytes, own.read(file))),
    append: onDisk((own, file, lines) => own.append(file, text(lines))),
    rename: onDisk((own, from, to) => own.rename(from, text(to))),
  };
}

/** See src/text/unicode.hpp. */
function unicodeImports(host: Host) {
  const kinds = [/\p{L}/u, /\p{M}/u, /\p{Zs}/u, /[\p{Zl}\p{Zp}\p{Cc}\p{Cf}]/u];
  return {
    kind: (code: number) => 1 + kinds.findIndex((kind) => kind.test(String.fromCodePoint(code))),
    inCase(code: number, upper: number) {
      const letter = String.fromCodePoint(code);
      const mapped = Array.from(upper ? letter.toUpperCase() : letter.toLowerCase());
      return upper && mapped.length > 1 ? code : mapped[0]?.codePointAt(0);
    },
    normalize: (text: number, composed: number) =>
      host.memory.assign(text, host.memory.textOf(text).normalize(composed ? "NFC" : "NFD")),
  };
}

/** For the C library: a clock, chance, no environment and no files. Each returns 0 for success. */
function systemImports(host: Host) {
  const badDescriptor = 8;
  const fillAtRandom = (address: number, size: number) => {
    host.memory.bytesAt(address, size).set(Array.from({ length: size }, () => Math.random() * 256));
    return 0;
  };
  return {
    env: { emscripten_notify_memory_growth: () => undefined, getentropy: fillAtRandom },
    wasi_snapshot_preview1: {
      random_get: fillAtRandom,
      clock_time_get(_clock: number, _precision: bigint, time: number) {
        host.memory.viewAt(time).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      environ_sizes_get(count: number, size: number) {
        for (const address of [count, size]) host.memory.viewAt(address).setUint32(0, 0, true);
        return 0;
      },
      environ_get: () => 0,
      fd_close: () => 0,
      // libjpeg links these for its own way of telling errors, which the reader replaces.
      fd_seek: () => badDescriptor,
      fd_write: () => badDescriptor,
      proc_exit() {
        throw new WebAssembly.RuntimeError("the engine stopped");
      },
    },
  };
}

export const importsFor = (host: Host): WebAssembly.Imports => ({
  call: callImports(host),
  data: dataImports(host),
  disk: diskImports(host),
  unicode: unicodeImports(host),
  ...systemImports(host),
});
