// The types of results are written by hand. Each real result here becomes a literal of its type, so
// tsc fails on a key that only one of the two has.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { about, Solver } from "boggle-engine";
import { root, scratchFolder, shell } from "./support.js";

const french = { words: ["cote", "côte", "toc"], language: "fr" };
const solver = await Solver.create(french);
const output = join(scratchFolder(), "graded.pack");
const packed = solver.pack({ output, grade: ["cote"] });
const marked = await Solver.create({ dict: output, common: ["cote"], exclude: ["toc"] });
const progress = {};
const onProgress = (latest) => Object.assign(progress, latest);
const solution = marked.solve("co/te", { allPaths: true, tiles: true });
const rulings = marked.checkWords("co/te", ["toc", "cote", "cote", "co", "zzz"]);
const { messages } = await Solver.create({ dict: Buffer.from("cat\nit's") });

// `Required` marks a result that has every optional key.
const results = [
  ["Message[]", messages],
  ["About", await about()],
  ["Board", solver.readBoard("co/te")],
  ["Solution", solver.solve("to/c.")],
  ["Required<Solution>", solution],
  ["Required<Word>", solution.words[0]],
  ["Packed", packed],
  ["Scan", solver.scan(`${root}docs/page.png`)],
  ["Definitions", (await Solver.create({ words: [] })).define(["geese", "zzzq"])],
  ["Score", solver.score("co/te")],
  ["Score[]", solver.scoreMany(["co/te"])],
  ["Rulings", rulings],
  ["Required<Ruling>", rulings.words[0]],
  ["Game", solver.judge("co/te", { North: ["toc"], South: ["toc"] })],
  ["Puzzle[]", solver.generate({ seed: 1, include: ["toc"] })],
  ["Required<Puzzle>[]", solver.generate({ seed: 1, size: "1x3", spangram: "toc" })],
  ["Covers", solver.cover("co/te")],
  ["Required<CoverWord>", solver.cover("co/te", { known: ["cote"] }).covers[0].words[0]],
  ["Statistics", solver.stats({ boards: ["co/te"], onProgress })],
  ["Statistics", solver.stats({ boards: [] })],
  ["ScoredBoard[]", solver.optimize({ size: "2x8", seed: 1, timeout: 1e3, onProgress })],
  ["ScoredBoard[]", solver.prove({ size: 2, onProgress })],
  ["Estimate", solver.prove({ size: 2, estimate: true })],
  ["Required<Progress>", progress],
];

test("results have just the keys of their types", () => {
  const names = new Set(results.map(([type]) => type.replace(/Required<|\W/g, "")));
  const lines = results.map(([type, result], i) => {
    assert.notDeepEqual(result, []);
    return `export const result${i}: ${type} = ${JSON.stringify(result)};`;
  });
  const file = join(scratchFolder(), "results.mts");
  const imports = `import type { ${[...names].join()} } from "${root}dist/index.js";`;
  writeFileSync(file, [imports, ...lines].join("\n"));
  const options = "--strict --noEmit --skipLibCheck --module nodenext --target es2022";
  const { status, stdout } = shell(`'${root}node_modules/.bin/tsc' ${options} '${file}'`);
  assert.equal(status, 0, stdout);
});
