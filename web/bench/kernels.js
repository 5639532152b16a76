// node web/bench/kernels.js WORD_LIST BOARDS...: scores each file of boards with both WebAssembly
// modules in turns, loading included, and prints how many times as fast the SIMD one is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { engineNames, loadEngine } from "../tests/engines.js";

const [list, ...files] = process.argv.slice(2);
const rounds = 5;

async function time(name, boards) {
  const start = performance.now();
  const engine = await loadEngine(name);
  engine.useList(readFileSync(list));
  const answer = engine.call({ kind: "score", boards });
  return { seconds: (performance.now() - start) / 1000, answer };
}

for (const file of files) {
  const boards = readFileSync(file, "utf8");
  const best = engineNames.map(() => Infinity);
  const answers = new Set();
  for (let round = 0; round < rounds; round++) {
    for (const [i, name] of engineNames.entries()) {
      const { seconds, answer } = await time(name, boards);
      best[i] = Math.min(best[i], seconds);
      answers.add(answer);
    }
  }
  assert.ok(answers.size === 1 && "scores" in JSON.parse([...answers][0]), "the answers differ");
  const [portable, simd] = best;
  console.log(
    `${file}: portable ${portable.toFixed(2)} s, SIMD ${simd.toFixed(2)} s, ${(portable / simd).toFixed(2)}x`,
  );
}
