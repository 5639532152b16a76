// The package gives the program's answers. See tests/bindings/README.md.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { root, scratchFolder, shell } from "./support.js";

const cases = JSON.parse(readFileSync(`${root}tests/bindings/cases.json`, "utf8"));
assert.ok(cases.length > 0);
process.chdir(scratchFolder());

const inCamelCase = (options = {}) =>
  Object.fromEntries(
    Object.entries(options).map(([name, value]) => [
      name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
      value,
    ]),
  );
const lineOf = ({ points, word_count }) => `${points}\t${word_count}\n`;

const calls = {
  solve: (solver, { board }, options) => solver.solve(board, options),
  score: (solver, { board }, options) => lineOf(solver.score(board, options)),
  "score-many": (solver, { boards }, options) =>
    solver.scoreMany(boards, options).map(lineOf).join(""),
  "check-words": (solver, { board, words }, options) => solver.checkWords(board, words, options),
  "check-path"(solver, { board, path }, options) {
    const ruling = solver.checkPath(board, path, options);
    return { points: ruling.points, words: [ruling] };
  },
  judge: (solver, { board, players }, options) => solver.judge(board, players, options),
  generate: (solver, _, options) =>
    solver
      .generate(options)
      .map(({ text }) => `${text}\n`)
      .join(""),
  sheets: (solver, _, options) => solver.sheets(options),
  any: (solver, { command, request }) => solver.call(command, request),
};

for (const given of cases) {
  test(given.name, async () => {
    for (const [name, text] of Object.entries(given.files ?? {})) writeFileSync(name, text);
    const answer = Solver.create(inCamelCase(given.solver)).then((solver) =>
      calls[given.call](solver, given, inCamelCase(given.options)),
    );
    if (given.error) return assert.rejects(answer, { name: "BoggleError", message: given.error });
    const printed = shell(given.program).stdout;
    const isText = given.call !== "any" && typeof (await answer) === "string";
    assert.deepEqual(await answer, isText ? printed : JSON.parse(printed));
  });
}
