// What is JavaScript's own: its forms of input, its errors, and its memory.

import assert from "node:assert/strict";
import { Blob, File } from "node:buffer";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BoggleError, Solver } from "boggle-engine";
import { root, shell } from "./support.js";

const solver = await Solver.create();
const wordsOn = (by, board) => by.solve(board).words.map(({ word }) => word);

test("a board is text, rows of tiles, or one that it gave", () => {
  const [puzzle] = solver.generate({
    seed: 1,
    template: [
      ["qu", "i"],
      ["t", "?"],
    ],
    include: ["quite"],
  });
  for (const board of [
    "qi/te",
    [
      ["qu", "i"],
      ["t", "e"],
    ],
    ["qi", "te"],
    puzzle,
    puzzle.tiles,
  ])
    assert.deepEqual(solver.score(board), { points: 6, word_count: 4 });
  assert.deepEqual(puzzle.planted, [
    {
      word: "quite",
      path: [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
    },
  ]);
});

test("a list is words, bytes or a Blob, packed or not", async () => {
  const bytes = Buffer.from("oath\nhat\n");
  for (const options of [
    { words: new Set(["oath", "hat"]) },
    { dict: bytes },
    { dict: [Buffer.from("oath"), new Uint8Array(Buffer.from("hat")).buffer] },
    { dict: gzipSync(bytes) },
    { dict: new Blob([gzipSync(bytes)]) },
    { words: ["oath", "hat", "tao"], exclude: new Set(["tao"]).values(), common: [] },
  ]) {
    assert.deepEqual(wordsOn(await Solver.create(options), "oa/ht"), ["hat", "oath"]);
  }
  const damaged = new File([gzipSync(bytes).subarray(0, 15)], "mine.gz");
  await assert.rejects(Solver.create({ dict: damaged }), /mine.gz: the gzip file is damaged/);
  await assert.rejects(
    Solver.create({ dict: "absent.txt" }),
    /absent.txt: cannot be opened: No such/,
  );
});

test("words, prefixes and other rules", async () => {
  const own = await Solver.create({ words: ["oath", "pea"], rules: "big" });
  assert.deepEqual(
    [own.hasPrefix("oa"), own.hasWord("oa"), own.hasWord("PEA")],
    [true, false, true],
  );
  assert.deepEqual([own.wordCount, own.minLength, own.withRules({}).minLength], [2, 4, 3]);
  assert.equal(own.withRules({ values: { p: 3, e: 1, a: 2 } }).score("pe/a.").points, 6);
});

test("dice of one's own", () => {
  const [{ tiles }] = solver.generate({ dice: ["aa", ["th"], ["qu"], "bb"], seed: 1n });
  assert.deepEqual(tiles.flat().sort(), ["a", "b", "qu", "th"]);
});

test("notices are of the last call", () => {
  const [{ text }] = solver.generate();
  const [, seed] = solver.notices[0].match(/^using seed="(\d+)"$/);
  assert.equal(solver.generate({ seed })[0].text, text);
  assert.deepEqual(solver.notices, []);
});

test("bad input is thrown, and the solver goes on", () => {
  for (const call of [
    () => solver.solve("ab\0/cd"),
    () => solver.solve("a\ud800/cd"),
    () => solver.solve("ab/cd", { minLenght: 3 }),
    () => solver.solve("ab/cd", { through: [2 ** 40, 0] }),
    () => solver.solve([]),
    () => solver.judge("ab/cd", {}),
  ]) {
    assert.throws(call, BoggleError);
  }
  for (const call of [
    () => solver.solve(),
    () => solver.solve("ab/cd", null),
    () => solver.scoreMany("ab/cd"),
    () => solver.checkWords("ab/cd", "cab"),
    () => solver.checkWords("ab/cd", [1]),
    () => solver.checkPath("ab/cd", [[0.5, 1]]),
  ]) {
    assert.throws(call, TypeError);
  }
  assert.throws(() => solver.score("abc"), { kind: "tiles-make-no-square" });
  assert.equal(solver.score("qi/te").points, 6);
});

test("a timeout gives what was done", () => {
  assert.throws(
    () => solver.generate({ count: 1e9, repeats: true, seed: 1, timeout: 0.05 }),
    (error) =>
      error.kind === "incomplete" && error.message.includes(`made ${error.partial.length} of`),
  );
});

test("memory is freed, even in a loop that never lets a finalizer run", () => {
  const script = `
    import { Solver } from "boggle-engine";
    const words = Array.from({ length: 20000 }, (_, i) =>
      (i * 7919).toString(26).replace(/\\d/g, (digit) => "qrstuvwxyz"[digit]).repeat(12));
    for (let i = 0; i < 60; i++) await Solver.create({ words });
    const solver = await Solver.create({ words: ["tie"] });
    for (let i = 0; i < 1000; i++) solver.score("qi/te" + " ".repeat(1e6));
    console.log(process.resourceUsage().maxRSS / 1024);`;
  const { stdout, stderr } = shell("node --input-type=module", { input: script, cwd: root });
  assert.ok(Number(stdout) > 0 && Number(stdout) < 800, stdout + stderr);
});
