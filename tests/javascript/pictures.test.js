// Pictures, which a second module reads. The manual's own screenshots serve here.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { root, shell } from "./support.js";

const [page, strands] = ["page", "strands"].map((name) => `${root}docs/${name}.png`);
const solver = await Solver.create();

test("a path and bytes give what the program gives", () => {
  const expected = JSON.parse(shell(`boggle scan '${page}' --format json`).stdout);
  assert.equal(expected.text, "[qu]est/lino/arpt/sdem");
  assert.deepEqual(solver.scan(page), expected);
  assert.deepEqual(solver.call("scan", { file: readFileSync(page) }), expected);
  assert.equal(solver.scan(page, { corners: expected.corners, size: [4, 4] }).text, expected.text);
});

test("a scan is a board, whose q is plain and whose bonuses count only with values", () => {
  const scan = { text: "q[a:dw]/[qu]t", doubtful: [] };
  assert.equal(solver.readBoard(scan).text, "[q]a/qt");
  assert.equal(solver.messages[0].code, "bonuses-left-out");
  assert.equal(solver.withRules({ rules: "ruzzle" }).readBoard(scan).text, scan.text);
});

test("a command that is given a picture scans it and goes on", () => {
  assert.deepEqual(solver.call("solve", { file: page }), solver.solve("qest/lino/arpt/sdem"));
  assert.equal(solver.call("board", { file: strands }).tiles.length, 8);
  assert.throws(() => solver.call("solve", { file: page, size: 9 }), { code: "no-board-of-size" });
  assert.throws(() => solver.call("score", { file: page }), { code: "picture-is-no-text" });
});

test("no board is null, and a bad file is an error after which it goes on", () => {
  assert.equal(solver.scan(page, { size: 9 }), null);
  assert.match(solver.notices[0], /no board of 9x9/);
  const bytes = readFileSync(page);
  assert.throws(() => solver.scan(bytes.subarray(0, 5000)), { code: "picture-cut-off" });
  assert.throws(() => solver.scan(Buffer.from(bytes).fill(7, 5000, 5100)), {
    code: "picture-damaged",
  });
  assert.throws(() => solver.scan(Buffer.from("ffd8ffe0", "hex")), { code: "picture-cut-off" });
  assert.throws(() => solver.scan("no such file"), { code: "cannot-open" });
  assert.equal(solver.scan(bytes).board.length, 4);
});

test("a timeout is not taken for no board", () => {
  const timeout = 1e-6;
  assert.throws(() => solver.scan(page, { timeout }), { code: "picture-timeout" });
  assert.throws(() => solver.call("solve", { file: page, timeout }), { code: "picture-timeout" });
});

test("corners are refused with a file of text", () => {
  const request = { file: Buffer.from("co/te"), corners: "0,0 90,0 90,90 0,90" };
  assert.throws(() => solver.call("solve", request), { code: "corners-without-picture" });
});
