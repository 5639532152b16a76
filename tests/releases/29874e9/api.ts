// The types of release 29874e9's npm package. This file must compile under --strict.

import { about, BoggleError, Solver } from "boggle-engine";
import type * as boggle from "boggle-engine";

const cell: boggle.Cell = [0, 1];
const files: boggle.FileInput[] = [new Uint8Array(), new ArrayBuffer(0), "list.txt"];
const lists: boggle.WordsInput[] = [["cat"], new Set(["cat"]), ...files];
const boards: boggle.BoardInput[] = ["ca/ts", ["ca", "ts"], [["c"], ["a"]], { text: "ca/ts" }];

const rules: boggle.RuleOptions = {
  rules: "big",
  minLength: 2,
  points: [1],
  values: { a: 1 },
  plainQ: true,
  wrap: true,
  noDiagonals: true,
};
const words: boggle.SolverOptions = {
  ...rules,
  words: ["cat"],
  dict: [...files, new Blob([])],
  exclude: lists[0],
  common: new Blob([]),
  vocabulary: "standard",
  clean: true,
  language: "fr",
  keepNames: true,
};
const call: boggle.CallOptions = { size: cell, timeout: 1 };
const wanted: boggle.SolveOptions = {
  size: "2x2",
  sort: "points",
  top: 1,
  through: cell,
  allPaths: true,
  maxPaths: 2,
  tiles: true,
};
const order: boggle.GenerateOptions = {
  size: 4,
  seed: 1n,
  count: 2,
  dice: [["a", "th"], "ab"],
  repeats: true,
  template: boards[0],
  minWords: 1,
  maxWords: 2,
  minPoints: 1,
  maxPoints: 2,
  minLongest: 3,
  include: ["cat"],
  spread: lists[0],
  avoid: lists[0],
  noDeadTiles: true,
};

const solver: Solver = (await Solver.create(words)).withRules(rules);
const info: boggle.About = await about();
const board: boggle.Board = solver.readBoard(boards[0], call);
const solution: boggle.Solution = solver.solve(board, wanted);
const word: boggle.Word = solution.words[0];
const scores: boggle.Score[] = [solution, solver.score(board), ...solver.scoreMany(boards, call)];
const rulings: boggle.Rulings = solver.checkWords(board, ["cat"], call);
const ruling: boggle.Ruling = solver.checkPath(board, word.path, call);
const game: boggle.Game = solver.judge(board, { North: "cat", South: ["cat"] }, { top: 1 });
const puzzle: boggle.Puzzle = solver.generate(order)[0];

export const verdicts: boggle.Verdict[] = [
  ruling.verdict,
  "not-a-path",
  "too-short",
  "not-in-dictionary",
  "not-on-board",
  "reuses-tile",
  "undecided",
  "repeated",
  "shared",
  "ok",
];
export const kinds: boggle.ErrorKind[] = [
  new BoggleError("cause", "other", []).kind,
  "tiles-make-no-square",
  "dice-make-no-square",
  "several-boards",
  "one-board",
  "needs-values",
  "incomplete",
];
export const texts: string[] = [
  info.version,
  info.vectorPath,
  ...info.choices.rules,
  solver.language,
  ...solver.notices,
  solver.sheets({ ...order, title: "Week" }),
  board.text,
  ...board.tiles[0],
  ...solution.board[0],
  ...solution.undecided,
  word.word,
  ...(word.spellings ?? []),
  ruling.word,
  ruling.reason,
  ruling.left_out_by ?? "",
  game.players[0].name,
  ...game.winners,
  ...game.undecided,
  puzzle.planted[0].word,
];
export const numbers: number[] = [
  solver.wordCount,
  solver.minLength,
  scores[0].points,
  scores[0].word_count,
  word.points,
  word.length,
  solution.starts?.[0][0] ?? 0,
  solution.uses?.[0][0] ?? 0,
  rulings.points,
  rulings.words[0].points,
  game.players[0].points,
  game.missed[0].points,
];
export const flags: boolean[] = [
  solver.hasValues,
  solver.plainQ,
  solver.hasWord("cat"),
  solver.hasPrefix("ca"),
  word.common ?? false,
  word.more_paths ?? false,
];
export const paths: boggle.Cell[][] = [ruling.path, puzzle.planted[0].path, ...(word.paths ?? [])];
