// The page's own idea of which tiles touch is the engine's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { importTypeScript } from "../../tests/javascript/support.js";

const { touches } = await importTypeScript("web/src/board/neighbours.ts");
const reader = await Solver.create({ words: [] });
const sides = [1, 2, 3, 4, 5];
const [wrap, noDiagonals] = [{ wrap: "1" }, { "no-diagonals": "1" }];

function compare(solver, settings, rows, columns) {
  const board = Array(rows).fill(Array(columns).fill("a"));
  const cells = board.flatMap((tiles, row) => tiles.map((_, column) => [row, column]));
  for (const path of cells.flatMap((from) => cells.map((to) => [from, to]))) {
    assert.equal(
      touches(...path, { rows, columns }, settings),
      solver.checkPath(board, path).verdict !== "not-a-path",
      JSON.stringify({ settings, rows, columns, path }),
    );
  }
}

for (const rules of reader.call("choices").rules) {
  test(`neighbours in ${rules}`, () => {
    for (const changes of [{}, wrap, noDiagonals, { ...wrap, ...noDiagonals }]) {
      const settings = { rules, ...changes };
      const solver = reader.withRules(settings);
      for (const rows of sides)
        for (const columns of sides) compare(solver, settings, rows, columns);
    }
  });
}
