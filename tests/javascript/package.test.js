// What is JavaScript's own: its forms of input, and its errors.

import assert from "node:assert/strict";
import { Blob, File } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { about, BoggleError, Solver } from "boggle-engine";
import { modulePath, scratchFolder } from "./support.js";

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
    () => solver.solve("ab/cd", { top: NaN }),
    () => solver.judge("ab/cd", {}),
    () => solver.call("nothing"),
  ]) {
    assert.throws(call, BoggleError);
  }
  for (const call of [
    () => solver.solve(),
    () => solver.solve("ab/cd", null),
    () => solver.solve("ab/cd", { top: () => 1 }),
    () => solver.generate({ avoid: new Blob(["cat"]) }),
    () => solver.hasWord(),
    () => solver.judge("ab/cd", { North: { file: "package.json" } }),
    () => solver.judge("ab/cd", { North: [{ file: "package.json" }] }),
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

test("an error and a notice have a code, arguments and a place", async () => {
  assert.throws(() => solver.solve("abc/de"), { code: "ragged-row", arguments: ["2", "2", "3"] });
  assert.throws(() => solver.withRules({ values: Buffer.from("a 1\nb\n") }), {
    code: "letter-lacks-value",
    source: "<values>",
    line: 2,
  });
  const { messages, notices } = await Solver.create({ dict: new File(["cat\nit's"], "builtin") });
  assert.deepEqual(
    messages.map(({ code, source, text }) => [code, source, text]),
    [["skipped-entries", "builtin", notices[0]]],
  );
});

test("data is taken as it is given", async () => {
  for (const board of ["seat/", "[th][in]/", "ab/"])
    assert.equal(solver.readBoard(solver.readBoard(board).tiles).text, board);
  const own = await Solver.create({ words: ["ice", "cream"], exclude: ["ice cream"] });
  assert.equal(own.wordCount, 2);
  const entries = ["[", "#tie", "quit, tie", "a\0", "\\ud800", "\ud800"];
  const { players } = solver.judge(
    "qi/te",
    new Map(Object.entries({ 1: entries, 2: [] }).reverse()),
  );
  assert.deepEqual(
    players.map(({ name, words }) => [name, words.map(({ word }) => word)]),
    [
      ["2", []],
      ["1", [...entries.slice(0, -1), "\uFFFD"]],
    ],
  );
  await assert.rejects(Solver.create({ words: "ice" }), TypeError);
  await assert.rejects(Solver.create({ dict: [] }), { name: "BoggleError", source: "dict" });
});

test("any call reads the disk, gzip too", () => {
  const folder = scratchFolder();
  const file = join(folder, "boards.gz");
  writeFileSync(file, gzipSync("qi/te\nxx/xx\n"));
  assert.equal(solver.stats({ file }).points.mean, 3);
  writeFileSync(file, gzipSync("qi/te\n").subarray(0, 15));
  assert.throws(() => solver.stats({ file }), { code: "gzip-damaged", source: file });
  assert.throws(() => solver.stats({ file: folder }), { code: "is-a-folder" });
});

test("the sheets of puzzles that were made are those of their order", () => {
  const order = { seed: 1, spread: ["don't", "island", "because"] };
  assert.equal(
    solver.sheets({ puzzles: solver.generate(order), title: "Week" }),
    solver.sheets({ ...order, title: "Week" }),
  );
});

test("the module may be given", async () => {
  const path = modulePath("portable");
  const bytes = readFileSync(path);
  const compiled = await WebAssembly.compile(bytes);
  await assert.rejects(about({ module: new Response("", { status: 404 }) }), /404/);
  for (const module of [bytes, path, pathToFileURL(path), new Response(bytes), compiled]) {
    assert.equal((await about({ module })).vectorPath, "portable");
    assert.ok((await Solver.create({ module, words: ["tie"] })).hasWord("tie"));
  }
  assert.equal((await about()).vectorPath, "wasm-simd");
});
