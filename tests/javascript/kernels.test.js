// Both WebAssembly modules give the native program's answers, at more length than the shared cases.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { about, Solver } from "boggle-engine";
import { modulePath, shell } from "./support.js";

const native = (command, input) => shell(`boggle ${command}`, { input }).stdout;
const flags = (options) =>
  Object.entries(options)
    .map(([name, value]) => `--${name}=${value}`)
    .join(" ");

function compare(vectorPath, module) {
  const create = (options) => Solver.create({ ...options, module });

  test("its own kernel", async () =>
    assert.equal((await about({ module })).vectorPath, vectorPath));

  test("the same scores", async () => {
    const boards = ["modern", "big", "super-big"]
      .map((dice) => native(`generate --seed=1 --count=300 --dice=${dice}`))
      .join("");
    const lines = boards.trim().split("\n");
    for (const rules of [{}, { wrap: true }, { rules: "wordament" }]) {
      const scores = (await create(rules)).scoreMany(lines);
      assert.equal(
        scores.map((score, i) => `${lines[i]}\t${score.points}\t${score.word_count}\n`).join(""),
        native(`score ${flags(rules)}`, boards),
      );
    }
  });

  test("the same words and paths", async () => {
    const solver = await create();
    for (const board of ["pers/latg/sine/ters", "???/???", "estrainlo".repeat(16)])
      assert.deepEqual(solver.solve(board), JSON.parse(native(`solve '${board}' --format json`)));
  });

  test("the same boards for a seed", async () => {
    const solver = await create();
    for (const order of [
      { seed: "1" },
      { seed: "18446744073709551615", size: "6x6" },
      { seed: "3", size: "3x5" },
      { seed: "4", "min-words": "700", "max-words": "705" },
      { seed: "5", "no-dead-tiles": "1", "min-longest": "9", include: "quiet" },
    ]) {
      assert.equal(`${solver.generate(order)[0].text}\n`, native(`generate ${flags(order)}`));
    }
  });

  test("the same folding in every language", async () => {
    const dict = Buffer.from(
      "CÔTÉ\nCO\u0302TE\nŒUF\nStraße\nAÑO\nILIK\nİYİ\nŻÓŁĆ\nЁЖИК\nΟΔΟΣ\n한국어\nIT'S\nМ'ЯЗ\nCEL·LA\nשלום\nκαλ\u1F71\nǇUT\n",
    );
    const board = "İ??/??ß/?ö?";
    for (const language of (await about({ module })).choices.language) {
      assert.deepEqual(
        (await create({ dict, language })).solve(board),
        JSON.parse(native(`solve '${board}' --dict - --format json --language ${language}`, dict)),
      );
    }
  });
}

describe("portable", () => compare("portable", modulePath("portable")));
describe("simd", () => compare("wasm-simd", modulePath("simd")));
