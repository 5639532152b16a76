// Packs and definitions in Node, which needs no import for them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { scratchFolder } from "./support.js";

test("a language finds its pack", async () => {
  const [word] = (await Solver.create({ language: "fr", vocabulary: "basic" })).solve(
    "et/ex",
  ).words;
  assert.deepEqual([word.word, word.grade], ["été", 1]);
});

test("a board has the same paths before and after the words are unpacked", async () => {
  const solver = await Solver.create();
  const first = solver.solve("pers/latg/sine/ters");
  assert.ok(solver.hasWord("plates"));
  assert.deepEqual(solver.solve("pers/latg/sine/ters"), first);
});

test("a pack of one's own", async () => {
  const output = join(scratchFolder(), "own.pack");
  (await Solver.create({ words: ["äta", "tät"], language: "sv" })).pack({ output });
  const solver = await Solver.create({ dict: readFileSync(output) });
  assert.deepEqual([solver.language, solver.wordCount], ["sv", 2]);
  await assert.rejects(Solver.create({ dict: readFileSync(output).subarray(0, 40) }), {
    code: "pack-cut-off",
  });
});

test("define", async () => {
  const { words } = (await Solver.create({ words: [] })).define(["geese", "zzzq"]);
  assert.deepEqual(
    words.map(({ base }) => base),
    ["goose", null],
  );
});
