// The WebAssembly module and the native program must give the same answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const built = (path) => new URL(`../../${path}`, import.meta.url);
const source = readFileSync(built("build-web/engine.js"), "utf8");
const { default: createEngine } = await import(
  `data:text/javascript,${encodeURIComponent(source)}`
);
const engine = await createEngine({
  wasmBinary: readFileSync(built("build-web/engine.wasm")),
  locateFile: (name) => name,
});

function wasm(request, settings = {}) {
  const bytes = Buffer.from(`${JSON.stringify({ ...request, settings: settings })}\0`);
  const pointer = engine._malloc(bytes.length);
  engine.HEAPU8.set(bytes, pointer);
  return engine.UTF8ToString(engine._boggle_call(pointer));
}

const native = (args, input) =>
  execFileSync(built("build/boggle").pathname, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });

test("the same words and paths", () => {
  for (const board of [
    "pers/latg/sine/ters",
    "q[th]?/.[a|e]r/sin",
    "???/???",
    "estrainlo".repeat(16),
  ]) {
    assert.equal(
      wasm({ kind: "solve", board, through: null }),
      native(["solve", board, "--format", "json"]),
    );
  }
  assert.equal(
    wasm(
      { kind: "solve", board: "seat/rinq", through: [1, 3] },
      { rules: "word-hunt", wrap: "1", vocabulary: "common" },
    ),
    native(
      "solve seat/rinq --format json --rules word-hunt --wrap --vocabulary common --through 2,4".split(
        " ",
      ),
    ),
  );
});

test("the same boards for a seed", () => {
  for (const order of [
    { seed: "1" },
    { seed: "18446744073709551615", size: "6x6" },
    { seed: "3", size: "3x5" },
    { seed: "4", "min-words": "700", "max-words": "705" },
    { seed: "5", "no-dead-tiles": "1", "min-longest": "9", include: "quiet" },
  ]) {
    const options = Object.entries(order).map(([name, value]) => `--${name}=${value}`);
    const rolled = JSON.parse(wasm({ kind: "roll", order }));
    assert.equal(`${rolled.text}\n`, native(["generate", ...options]));
  }
});

test("the same folding in every language", () => {
  const list = Buffer.from(
    "CÔTÉ\nCO\u0302TE\nŒUF\nStraße\nAÑO\nILIK\nİYİ\nŻÓŁĆ\nЁЖИК\nΟΔΟΣ\n한국어\nIT'S\nМ'ЯЗ\nCEL·LA\nשלום\nκαλ\u1F71\nǇUT\n",
  );
  const pointer = engine._boggle_list_buffer(list.length);
  engine.HEAPU8.set(list, pointer);
  for (const language of JSON.parse(wasm({ kind: "choices" })).language) {
    assert.equal(
      wasm({ kind: "solve", board: "İ??/??ß/?ö?", through: null }, { language }),
      native(
        ["solve", "İ??/??ß/?ö?", "--dict", "-", "--format", "json", "--language", language],
        list,
      ),
    );
  }
});
