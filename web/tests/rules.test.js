// What the page knows of the rules without asking is what the engine does.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { importTypeScript, root } from "../../tests/javascript/support.js";

const { inLineWith, lineBetween, touches } = await importTypeScript("web/src/board/neighbours.ts");
const own = await importTypeScript("web/src/settings/settings.ts");
const reader = await Solver.create({ words: [] });
const choices = reader.call("choices");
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

for (const rules of Object.keys(own.presets)) {
  test(`the neighbours and the tiles of ${rules}`, () => {
    for (const changes of [{}, wrap, noDiagonals, { ...wrap, ...noDiagonals }]) {
      const settings = { rules, ...changes };
      const solver = reader.withRules(settings);
      for (const rows of sides)
        for (const columns of sides) compare(solver, settings, rows, columns);
    }
    const { plainQ, hasValues, minLength } = reader.withRules({ rules });
    assert.deepEqual(own.traitsOf({ rules }), { qIsQu: !plainQ, hasValues, minLength });
  });
}

test("straight lines", () => {
  const solver = reader.withRules({ straight: true });
  const board = Array(4).fill(Array(5).fill("a"));
  const cells = board.flatMap((tiles, row) => tiles.map((_, column) => [row, column]));
  const drawn = cells.flatMap((from) => cells.map((to) => lineBetween(from, to)).filter(Boolean));
  assert.equal(drawn.length, 20 + 80 + 60 + 80);
  for (const path of drawn) assert.notEqual(solver.checkPath(board, path).verdict, "not-a-path");
  assert.deepEqual(
    [
      [1, 6],
      [-6, 2],
      [5, -4],
    ].map((near) => inLineWith([0, 0], near)),
    [
      [0, 6],
      [-6, 0],
      [5, -5],
    ],
  );
  assert.equal(own.traitsOf({ straight: "1" }).qIsQu, !solver.plainQ);
});

test("the games, the languages and the newest editions", async () => {
  assert.deepEqual(Object.keys(own.presets), choices.rules);
  assert.deepEqual(own.languages, choices.language);
  const packs = own.packLanguages.map(
    (language) => `${language}-${own.pinned({ language }).pack}.pack`,
  );
  const files = readdirSync(`${root}data/packs`).filter((name) => /^(?!en-).*\.pack$/.test(name));
  assert.deepEqual(packs, files.sort());
  const edition = Number(own.pinned({}).edition);
  await Solver.create({ dict: `builtin:${edition}` });
  await assert.rejects(Solver.create({ dict: `builtin:${edition + 1}` }));
});
