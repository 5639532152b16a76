// A program written against release 29874e9. It uses every export, method and option of the npm
// package, and prints api.js.out. api.ts uses the types.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { about, BoggleError, Solver } from "boggle-engine";

// The keys of that release, so that later ones may add more. The wording of `reason` may change.
const keys = `name text tiles planted board word verdict points word_count length common spellings
  path paths more_paths left_out_by words starts uses players winners missed undecided`.split(
  /\s+/,
);
// Later releases may have a kind for what was "other".
const kinds = ["tiles-make-no-square", "dice-make-no-square", "needs-values", "incomplete"];

const show = (label, ...values) =>
  console.log(`${label}:`, ...values.map((value) => JSON.stringify(value, keys) ?? "undefined"));
const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const bytes = (text) => new TextEncoder().encode(text);
const texts = (boards) => boards.map(({ text }) => text);

async function thrown(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
  throw new Error("no error");
}

async function showRefusal(label, action) {
  const error = await thrown(action);
  const { name, kind, message, partial } = error;
  show(label, error instanceof BoggleError, name, kinds.includes(kind) && kind, !!message, partial);
}

function showSolver(label, solver, board) {
  const { wordCount, language, minLength, hasValues, plainQ } = solver;
  show(label, wordCount, language, minLength, hasValues, plainQ, solver.score(board));
}

const solver = await Solver.create({ dict: path("../3efca51/words.txt") });

async function creating() {
  const { version, vectorPath, choices } = await about();
  show("about", /^\d+\./.test(version), ["wasm-simd", "portable"].includes(vectorPath));
  const some = { rules: "squaredle", language: "uk", vocabulary: "standard", dice: "super-big" };
  show("choices", ...Object.entries(some).map(([name, value]) => choices[name].includes(value)));
  show("by default", (await Solver.create()).hasWord("quiet"));

  const builtIn = { dict: "builtin:2", vocabulary: "common", clean: true, rules: "big" };
  showSolver("built in", await Solver.create(builtIn), "pers/latg/sine/ters");
  const french = await Solver.create({ words: new Set(["côte", "cote"]), language: "fr" });
  showSolver("own words", french, "co/te");
  show("spellings", french.solve("co/te").words);
  const lists = await Solver.create({
    dict: [bytes("Cat\nact\n"), bytes("cast\n").buffer, new Blob(["cats\n"]), gzipSync("scat\n")],
    keepNames: true,
    exclude: ["cast"],
    common: new Blob(["cat\n"]),
  });
  show("lists", lists.solve("ca/ts").words, lists.checkWords("ca/ts", ["cast"]));
  const marked = { words: ["tea", "set", "eat"], exclude: bytes("set\n"), vocabulary: "common" };
  const common = path("../3efca51/avoid.txt");
  showSolver("marked", await Solver.create({ ...marked, common }), "te/as");
  const odd = await Solver.create({ dict: bytes("cat\nit's\n") });
  show("notices", odd.notices.length > 0, typeof odd.notices[0]);
  show("has", odd.hasWord("CAT"), odd.hasWord("ca"), odd.hasPrefix("ca"), odd.notices);

  showSolver("points", solver.withRules({ minLength: 2, points: [1, 10] }), "ca/ts");
  showSolver(
    "edges",
    solver.withRules({ wrap: true, noDiagonals: true, plainQ: true }),
    "uitq/xxex",
  );
  showSolver("these rules alone", solver.withRules({ rules: "big" }).withRules({}), "ca/ts");
  for (const values of [{ a: 9 }, "a=9", bytes("a 9\n"), path("values.txt")])
    showSolver("values", solver.withRules({ rules: "ruzzle", values }), "c[a:dw]/ts");
}

function solving() {
  const board = solver.readBoard("q[th]?.[a|e]s", { size: [2, 3] });
  show("board", board, solver.readBoard(board).text, solver.readBoard(board.tiles).text);
  show(
    "rows",
    ...texts(
      [
        ["qi", "te"],
        [
          ["q", "th"],
          ["?", "."],
        ],
      ].map((rows) => solver.readBoard(rows)),
    ),
  );
  show("sizes", ...texts([2, "1x4", [4, 1]].map((size) => solver.readBoard("abcd", { size }))));
  show("solve", solver.solve("qi/te"));
  const options = { sort: "length", top: 1, through: [1, 0], allPaths: true, maxPaths: 5 };
  show("options", solver.solve("catsxx", { ...options, size: "2x3", tiles: true, timeout: 200 }));
  show("score", solver.score("catsxx", { size: "2x3" }));
  show("many", solver.scoreMany(new Set(["cats", ["qi", "te"], { text: "xxxx" }]), { size: 2 }));
}

function judging() {
  const rulings = solver.checkWords("qite", ["Tie", "it", "zzz", "cat", "tie"], { size: 2 });
  show(
    "words",
    rulings,
    rulings.words.every(({ reason }) => reason.length > 0),
  );
  show(
    "path",
    solver.checkPath(
      "qite",
      [
        [1, 0],
        [0, 1],
        [1, 1],
      ],
      { size: 2 },
    ),
  );
  show(
    "no path",
    solver.checkPath("qi/te", [
      [0, 0],
      [5, 5],
    ]).verdict,
  );
  show("game", solver.judge("qite", { North: "quiet, tie", South: ["tie"] }, { size: 2, top: 1 }));
  show("by a map", solver.judge("qi/te", new Map([["West", new Set(["tie"])]])).winners);
}

function making() {
  const puzzles = solver.generate({
    seed: "2027-01-01",
    count: 2,
    size: 4,
    dice: "original",
    minWords: 30,
    maxWords: 90,
    minPoints: 40,
    maxPoints: 150,
    minLongest: 6,
    include: ["plan", "net"],
    avoid: ["tea"],
    noDeadTiles: true,
    timeout: 200,
  });
  const [{ tiles, planted }] = puzzles;
  const spelled = planted.map(({ word, path }) => [word, path.map(([r, c]) => tiles[r][c])]);
  show("order", texts(puzzles), tiles, spelled);
  const shaped = { seed: 1, template: [".??", "???", "??s"], dice: "frequency", repeats: true };
  for (const spread of [["zebra", "lion"], bytes("zebra\nlion\n")])
    show("spread", texts(solver.generate({ ...shaped, spread })));
  show("spread a file", texts(solver.generate({ seed: 37, spread: path("spelling.txt") })));
  const wild = path("wild-dice.txt");
  for (const dice of [[["a", "th"], ["e", "?"], "s.", "tq"], wild, readFileSync(wild)])
    show("own dice", texts(solver.generate({ seed: 2, count: 3, dice })));
  show("a large seed", texts(solver.generate({ seed: 2n ** 64n - 1n })));
  show(
    "no seed",
    solver.generate().length,
    solver.notices.some((line) => line.includes("seed")),
  );
  const html = solver.sheets({ seed: 3, include: ["quiet"], title: "Our week" });
  const [same] = solver.generate({ seed: 3, include: ["quiet"] });
  show("sheets", html.slice(0, 15), ...["Our week", same.text].map((part) => html.includes(part)));
}

async function errors() {
  const own = new BoggleError("cause", "incomplete", [7]);
  show("own error", own instanceof Error, own.message, own.kind, own.partial);
  show("usual kind", new BoggleError("cause").kind);
  await showRefusal("ragged", () => solver.solve("abc/de"));
  await showRefusal("no square", () => solver.solve("abcde"));
  await showRefusal("no square of dice", () => solver.generate({ dice: ["ab", "cd"] }));
  await showRefusal("no values", () => solver.score("c[a:dl]/ts"));
  await showRefusal("no such option", () => solver.solve("ca/ts", { nothing: 1 }));
  await showRefusal("no file", () => Solver.create({ dict: path("absent") }));
  await showRefusal("unmet", () => solver.generate({ seed: 1, count: 3, dice: ["ab"] }));
  await showRefusal("too late", () => solver.scoreMany(["cats"], { timeout: 1e-9 }));
  await showRefusal("one text for many", () => solver.checkWords("ca/ts", "cat"));
  const { kind, partial } = await thrown(() => solver.solve("?".repeat(40_000), { timeout: 1e-9 }));
  show("undecided", kind, partial.undecided.length > 0);
  show("it goes on", solver.score("qi/te"));
}

for (const part of [creating, solving, judging, making, errors]) await part();
