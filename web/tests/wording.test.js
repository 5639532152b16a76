// The engine's real messages, as the page words them.

import assert from "node:assert/strict";
import { File } from "node:buffer";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { importTypeScript } from "../../tests/javascript/support.js";

const { noticesInPageWords } = await importTypeScript("web/src/engine/wording.ts");
const solver = await Solver.create();
const under = (rules, board) => {
  const own = solver.withRules(rules);
  own.solve(board);
  return own;
};

/** `act` throws, or returns the solver that has the notices. */
async function shownFor(act, own) {
  try {
    return noticesInPageWords((await act()).messages, own);
  } catch (error) {
    return noticesInPageWords([error.detail], own);
  }
}

const cases = {
  "5 tiles make no square. Put / between the rows, or start a new line for each.": () =>
    solver.solve("abcde"),
  "the board has bonuses or values, but the rules have no letter values. Choose the game Ruzzle or Wordament.":
    () => solver.solve("c[a:dl]/ts"),
  "took q as Qu. If the tile is just Q, tick “Q without U” under Rules.": () =>
    under({ rules: "word-hunt" }, "qi/te"),
  "these letters have no value, so they count 0: c t": () => under({ values: "a=1" }, "ca/t."),
  "only English rude words are left out": () =>
    Solver.create({ words: [], language: "fr", clean: true }),
  'no way to include "planets": it is too long for a 2x2 board': () =>
    solver.generate({ size: 2, include: ["planets"] }),
  "the time ran out; made 0 of 2": () =>
    solver.generate({ count: 2, minWords: 1e4, timeout: 1e-9 }),
  "your words: the list has no usable word": () => solver.generate({ spread: Buffer.from("") }),
  'your words: this could be a table whose words are in the column "word", or just words. Put each word on a line of its own, or call their column “word”.':
    () => solver.generate({ spread: Buffer.from("word, sword\ncat, dog") }),
  "that is not text": () => solver.generate({ spread: Buffer.from("cat\ndog\0\n") }),
  'expected a whole number from 0 to 255, but found "999"': () =>
    solver.withRules({ minLength: 999 }),
};

for (const [expected, act] of Object.entries(cases))
  test(expected, async () => assert.deepEqual(await shownFor(act), [expected]));

test("the seed and the edition are not shown", () => {
  solver.generate({ minWords: 1 });
  assert.deepEqual([solver.messages.length, noticesInPageWords(solver.messages)], [2, []]);
});

test("the user's own file and players are named", async () => {
  const dict = new File(["%PDF-1.4\n\0"], "list.pdf");
  assert.deepEqual(await shownFor(() => Solver.create({ dict }), { list: { file: dict } }), [
    "“list.pdf” is not a word list. Choose a text file with a word on each line.",
  ]);
  const players = [["North", "a".repeat(1e4)]];
  const [shown] = await shownFor(() => solver.judge("qi/te", new Map(players)), { players });
  assert.match(shown, /^North:1: /);
});

test("a NUL in a board is not shown", async () =>
  assert.deepEqual(await shownFor(() => solver.solve("a\0/cd")), ["that is not text"]));
