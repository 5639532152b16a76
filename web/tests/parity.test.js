// The WebAssembly module and the native program must give the same answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { built, engineNames, loadEngine } from "./engines.js";

const native = (args, input) =>
  execFileSync(built("build/boggle").pathname, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });

function compare(name, { call: wasm, useList }) {
  test("its own kernel", () => {
    assert.equal(
      JSON.parse(wasm({ kind: "prepare" })).vectorPath,
      name === "engine" ? "portable" : "wasm-simd",
    );
  });

  test("the same scores", () => {
    const boards = ["modern", "big", "super-big"]
      .map((dice) => native(["generate", "--seed=1", "--count=300", `--dice=${dice}`]))
      .join("");
    for (const settings of [{}, { wrap: "1" }, { rules: "wordament" }]) {
      const options = Object.entries(settings).map(([key, value]) =>
        key === "wrap" ? "--wrap" : `--${key}=${value}`,
      );
      assert.equal(
        JSON.parse(wasm({ kind: "score", boards }, settings)).scores,
        native(["score", ...options], boards),
      );
    }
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
    useList(list);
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
}

for (const name of engineNames) {
  const engine = await loadEngine(name);
  describe(name, () => compare(name, engine));
}
