// node web/bench/kernels.js WORD_LIST BOARDS...: scores each file of boards with both WebAssembly
// modules in turns, loading included, and prints how many times as fast the SIMD one is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Solver } from "boggle-engine";
import { modulePath } from "../../tests/javascript/support.js";

const [list, ...files] = process.argv.slice(2);
const rounds = 5;
const modules = ["portable", "simd"].map(modulePath);

async function time(module, boards) {
  const start = performance.now();
  const scores = (await Solver.create({ dict: list, module })).scoreMany(boards);
  return { seconds: (performance.now() - start) / 1000, answer: JSON.stringify(scores) };
}

for (const file of files) {
  const boards = readFileSync(file, "utf8").trim().split("\n");
  const best = modules.map(() => Infinity);
  const answers = new Set();
  for (let round = 0; round < rounds; round++) {
    for (const [i, module] of modules.entries()) {
      const { seconds, answer } = await time(module, boards);
      best[i] = Math.min(best[i], seconds);
      answers.add(answer);
    }
  }
  assert.equal(answers.size, 1, "the answers differ");
  const [portable, simd] = best;
  console.log(
    `${file}: portable ${portable.toFixed(2)} s, SIMD ${simd.toFixed(2)} s, ${(portable / simd).toFixed(2)}x`,
  );
}
