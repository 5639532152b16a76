// The page's own text, and the engine's real messages as the page words them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Solver } from "boggle-engine";
import { importTypeScript, root } from "../../tests/javascript/support.js";

const textsOf = async (language) => (await importTypeScript(`web/src/text/${language}.ts`)).default;
const english = await textsOf("en");
const { fillerFor } = await importTypeScript("web/src/text/format.ts");
const { wordsFor } = await importTypeScript("web/src/text/wording.ts");
const { packLanguages } = await importTypeScript("web/src/settings/settings.ts");
const solver = await Solver.create();

const argumentsIn = (text) => [...new Set(text.match(/(?<=\{)\d/g))].sort();

for (const language of packLanguages) {
  test(`${language} has each text's arguments, and its own number of plural forms`, async () => {
    const forms = ["pl", "ru"].includes(language) ? 3 : 2;
    for (const [key, text] of Object.entries(await textsOf(language))) {
      assert.deepEqual(argumentsIn(text), argumentsIn(english[key]), key);
      for (const [, own] of text.matchAll(/\{\d[ |]([^}]*)\}/g))
        assert.equal(own.split("|").length, forms, key);
    }
  });
}

test("a number picks its form", () => {
  const filled = (locale, text) =>
    [1, 2, 5, 21, 1200].map((n) => fillerFor(locale)(text, [n])).join();
  assert.equal(filled("en", "{0 word|words}"), "1 word,2 words,5 words,21 words,1,200 words");
  assert.equal(filled("ru", "{0|a|b|c}"), "a,b,c,a,c");
  assert.equal(filled("pl", "{0|a|b|c}"), "a,b,c,c,c");
  assert.equal(fillerFor("en")("{0}{1}", ["{1}", "x"]), "{1}x");
});

test("each text is used, and each of the engine's is one of its messages", () => {
  const files = readdirSync(`${root}web/src`, { recursive: true }).filter((name) =>
    /^(?!text\/..\.ts).*\.tsx?$/.test(name),
  );
  const source = files.map((name) => readFileSync(`${root}web/src/${name}`, "utf8")).join("");
  const catalogue = readFileSync(`${root}src/text/catalogue.hpp`, "utf8");
  for (const key of Object.keys(english)) {
    const [family, code] = key.split(":");
    if (family === "engine") assert.ok(catalogue.includes(`(${code.replaceAll("-", "_")},`), key);
    else assert.match(source, new RegExp(code ? `\`${family}:` : `"${key}"|${key}:`), key);
  }
});

const under = (rules, board) => {
  const own = solver.withRules(rules);
  own.solve(board);
  return own;
};

/** Each throws, or returns the solver that has the notice. */
const cases = {
  "5 tiles make no square. Put / between the rows, or start a new line for each.": () =>
    solver.solve("abcde"),
  "This board has bonuses. Choose the game Ruzzle or Wordament.": () => solver.solve("c[a:dl]/ts"),
  "Q was taken as Qu. If the tile is just Q, tick “Q without U” under Rules.": () =>
    under({ rules: "word-hunt" }, "qi/te"),
  "These letters have no value, so they count 0: c, t.": () => under({ values: "a=1" }, "ca/t."),
  "“planets” is too long for this board.": () => solver.generate({ size: 2, include: ["planets"] }),
  "There is no usable word here.": () => solver.generate({ spread: Buffer.from("") }),
  "That is not text. Give a text file with a word on each line.": () => solver.solve("a\0/cd"),
  'Expected a whole number from 0 to 255, but found "999".': () =>
    solver.withRules({ minLength: 999 }),
};

for (const [expected, act] of Object.entries(cases)) {
  test(expected, () => {
    let message;
    try {
      [message] = act().messages;
    } catch (error) {
      message = error.detail;
    }
    assert.equal(wordsFor({ ...message, source: "", line: 0 }), expected);
  });
}

test("an order that made nothing does not say so, and a file of the user's is named", () => {
  assert.throws(
    () => solver.generate({ size: 2, minWords: 500, seed: 1 }),
    ({ detail }) => /^No board was found with at least 500 words[^;]*\.$/.test(wordsFor(detail)),
  );
  const message = { code: "no-usable-word", arguments: [], source: "mine.txt", line: 3 };
  assert.equal(wordsFor(message), "mine.txt, line 3: there is no usable word here.");
});
