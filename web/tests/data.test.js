// The plain data and functions behind the modes, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importTypeScript } from "../../tests/javascript/support.js";
import { seeded } from "./chance.js";

const from = (path) => importTypeScript(`web/src/${path}.ts`);
const { fieldsFor, merged, valuesOf } = await from("storage/records");
const { readLink, writeLink, linkIn } = await from("address/link");
const { languagesFor, unusualLetters } = await from("settings/alphabets");
const { mostMissed, streakOf } = await from("play/figures");
const { idOfGame, nextHint, secondsLeft, startOf } = await from("play/game");
const { sheetsOfLink, viewOfSheets, withEdit, withLocks } = await from("make/set");

const read = (hash, search = "") => readLink({ hash, search });

test("copies of a record merge to the same, in any order and however often", () => {
  for (let seed = 0; seed < 200; seed++) {
    const chance = seeded(seed);
    const change = () =>
      chance.pick([
        { title: chance.pick(["a", "b", null]) },
        { words: new Map([[chance.pick(["tea", "constructor", "a/b"]), chance.below(3)]]) },
      ]);
    const copies = Array.from({ length: 6 }, () => fieldsFor(change(), chance.below(4)));
    const shuffled = [...copies, ...copies].sort(() => chance.below(3) - 1);
    assert.deepEqual(shuffled.reduce(merged, {}), copies.reduce(merged, {}));
  }
});

test("a collection keeps every tab's items, in their order", () => {
  const words = (time, ...list) =>
    fieldsFor({ words: new Map(list.map((word) => [word, 1])) }, time);
  const { words: all } = valuesOf(merged(words(20, "__proto__"), words(10, "tea", "constructor")));
  assert.deepEqual([...all.keys()], ["tea", "constructor", "__proto__"]);
});

test("a link reads back as it was written", () => {
  const view = {
    mode: "make",
    settings: { rules: "big", language: "fr", pack: "1" },
    size: "2x2",
    title: "A & B = 100% #1?",
    board: "q[é]/?.",
  };
  assert.deepEqual(read(writeLink(view)), {
    ...view,
    isPlain: false,
    isCut: false,
    isNewer: false,
    ignored: [],
  });
});

test("a link is read through what mail and chat do to it", () => {
  const links = [
    ["#rules%3Dparty%26board%3Dca/ts"],
    ["#RULES=PARTY&BOARD=CA/TS"],
    ["", "?rules=party&board=ca/ts"],
    ["#rules=party&board=ca/ts%E2%80%A6"],
    ["#rules=party&board=ca/ts?utm_source=x&utm_medium=y"],
    ["#rules=party&amp;board=ca/ts", "?fbclid=1"],
  ];
  for (const link of links) {
    const { board, settings, ignored } = read(...link);
    assert.deepEqual(
      [board.toLowerCase(), settings, ignored],
      ["ca/ts", { rules: "party" }, []],
      link.join(),
    );
  }
  assert.equal(read("#v=2&mode=play").isCut, false);
  assert.deepEqual(read("#nonsense").ignored, ["#nonsense"]);
  assert.deepEqual(["https://a.example/b/#board=ca/ts ", "#ab/cd"].map(linkIn), [
    "#board=ca/ts",
    undefined,
  ]);
});

test("a set's link has its boards, and a cut is noticed", () => {
  const sheet = (hidden) => ({
    tiles: [
      ["c", "Q"],
      ["t", "a"],
    ],
    hidden,
    locked: [],
  });
  const set = {
    settings: {},
    order: new Map(),
    sheets: new Map([
      ["001", sheet([])],
      ["000", sheet(["cat", "it's"])],
    ]),
  };
  const link = writeLink(viewOfSheets(set));
  assert.deepEqual(sheetsOfLink(read(link)), [
    { hidden: ["cat", "it's"], text: "cq/ta" },
    { hidden: [], text: "cq/ta" },
  ]);
  assert.equal(sheetsOfLink(read(link.slice(0, -8))), undefined);
});

test("a typed tile is locked, and a locked word can be freed", () => {
  const sheet = withEdit(
    {
      tiles: [
        ["a", "b"],
        ["c", "d"],
      ],
      hidden: [],
      locked: [0, 1],
    },
    [
      ["a", ""],
      ["x", "d"],
    ],
  );
  assert.deepEqual(sheet.locked, [0, 2]);
  const word = [
    [0, 0],
    [1, 1],
  ];
  assert.deepEqual(withLocks(sheet, word).locked.sort(), [0, 2, 3]);
  assert.deepEqual(withLocks(withLocks(sheet, word), word).locked, [2]);
});

test("letters suggest their language", () => {
  const offered = (text, language = "en") => languagesFor(unusualLetters(text), language).join();
  assert.deepEqual(
    [offered("Año"), offered("żółw", "fr"), offered("Größe"), offered("cœur")],
    ["es", "pl", "de", "fr"],
  );
  assert.deepEqual([offered("plain"), offered("été", "fr"), offered("ż", "none")], ["", "", ""]);
});

const game = (words, more) => ({
  terms: { settings: {} },
  words: new Map(words.map((word) => [word, {}])),
  hints: new Map(),
  ...more,
});

test("a streak has the dailies that were begun on their day", () => {
  const daily = (day, begun = day, words = ["tea"]) =>
    game(words, { terms: { day }, ...startOf({ day }, Date.parse(begun) + 1) });
  const games = [
    daily("2027-01-04"),
    daily("2027-01-03"),
    daily("2027-01-02", "2027-01-04"),
    daily("2027-01-05", undefined, []),
  ];
  assert.deepEqual(
    ["04", "05", "06"].map((day) => streakOf(games, [], `2027-01-${day}`)),
    [2, 2, 0],
  );
  assert.equal(streakOf(games, [{ id: "2027-01-02", days: 7 }], "2027-01-04"), 9);
});

test("the words that are missed most, in one language", () => {
  const games = [
    game([], { targets: ["tea", "rest", "nest"] }),
    game(["nest"], { targets: ["tea", "nest"] }),
  ];
  games.push(game([], { terms: { settings: { language: "fr" } }, targets: ["été"] }));
  assert.deepEqual(mostMissed(games, "en"), [
    ["tea", 2],
    ["rest", 1],
  ]);
});

test("a game is known by its board and its rules, and its clock stops when it ends", () => {
  const id = (settings) => idOfGame({ board: "ab/cd", settings });
  assert.equal(
    id({ clean: "1", rules: "classic", hints: "only" }),
    id({ edition: "3", clean: "1" }),
  );
  assert.notEqual(id({ wrap: "1" }), id({}));
  assert.equal(secondsLeft({ seconds: 60, startedAt: 0, endedAt: 20_000 }, 1e9), 40);
  const hinted = game([], { hints: new Map([["tea", 3]]) });
  assert.deepEqual(nextHint(hinted, [{ word: "tea" }, { word: "eat" }], 0), ["eat", 1]);
});
