// Ties the controls to the solver.

import { BoardEditor } from "./board-editor";
import { byId, counted, say } from "./dom";
import { type Choices, readLink, writeLink } from "./link";
import type { Board, Cell, Ruling } from "./protocol";
import { numberIn, readSettings, setUpSettings, showSettings } from "./settings-form";
import { Cancelled, Solver } from "./solver";
import { WordList } from "./word-list";

const results = byId("results", HTMLElement);
const rows = byId("rows", HTMLInputElement);
const columns = byId("columns", HTMLInputElement);
const boardText = byId("board-text", HTMLTextAreaElement);
const wordToCheck = byId("check", HTMLInputElement);
const listFile = byId("list-file", HTMLInputElement);
const throughChip = byId("through", HTMLButtonElement);

const solver = new Solver();
const editor = new BoardEditor({
  onEdit: () => pick(null),
  onPick: (cell) => pick(String(cell) === String(through) ? null : cell),
  onPaste: (text) => act("board-message", () => open(text)),
});
const words = new WordList((path) => editor.showRoute(path));
let through: Cell | null = null;
let hasOwnList = false;
let actions = 0;

/** Cancels what came before. An error shows in the message line next to its cause. */
function act(messageLine: string, action: () => Promise<void>): void {
  const number = ++actions;
  solver.cancel();
  for (const line of ["board-message", "text-message", "roll-message"]) say(line, "");
  results.setAttribute("aria-busy", "true");
  void action()
    .catch(async (error: unknown) => {
      if (error instanceof Cancelled) return;
      say(messageLine, error instanceof Error ? error.message : String(error));
      // The board that stays may have lost its search to this action.
      await solve().catch(() => number === actions && words.show(null));
    })
    .finally(() => {
      if (number === actions) results.setAttribute("aria-busy", "false");
    });
}

function pick(cell: Cell | null): void {
  through = cell;
  act("board-message", solve);
}

async function prepare(): Promise<number> {
  const settings = readSettings();
  editor.language = settings.language;
  const list = await solver.prepare(settings);
  const own = [`${counted(list.words, "word")} from your list.`, ...list.notices].join(" ");
  const builtin =
    settings.language === "en"
      ? ""
      : "The built-in words are English. Load a list in your language.";
  say("list-message", hasOwnList ? own : builtin, "plain");
  byId("min-length", HTMLInputElement).placeholder = String(list.minLength);
  return list.minLength;
}

async function solve(): Promise<void> {
  const settings = readSettings();
  const board = await solver.ask("parse", { settings, board: editor.text });
  if (through && !board.tiles[through[0]]?.[through[1]]) through = null;
  history.replaceState(null, "", writeLink({ board: board.text, settings, through }));
  if (document.activeElement !== boardText) boardText.value = board.text;
  editor.showPick(through);
  throughChip.hidden = through === null;
  if (through)
    throughChip.textContent = `Through ${editor.labelAt(through)} at ${through[0] + 1},${through[1] + 1} · show all`;

  const route = await check();
  words.show(await solver.ask("solve", { settings, board: board.text, through }));
  words.choose(route);
}

function explain({ verdict, points }: Ruling, minLength: number): string {
  const reasons: Record<string, string> = {
    "too-short": `too short: a word needs ${counted(minLength, "letter")}.`,
    "not-in-dictionary": "not in the word list.",
    "not-on-board": "a word, but not on this board.",
    "reuses-tile": "it would use a tile twice.",
  };
  return reasons[verdict] ?? `good, for ${counted(points, "point")}.`;
}

/** Returns the word's route. */
async function check(): Promise<Cell[]> {
  const minLength = await prepare();
  const word = wordToCheck.value.trim();
  const ruling = word
    ? (await solver.ask("check", { settings: readSettings(), board: editor.text, word })).words[0]
    : null;
  say(
    "check-message",
    ruling ? explain(ruling, minLength) : "",
    ruling?.verdict === "ok" ? "good" : "bad",
  );
  return ruling?.path ?? [];
}

async function show(board: Board, picked: Cell | null = null): Promise<void> {
  editor.show(board.tiles);
  rows.value = String(editor.rows);
  columns.value = String(editor.columns);
  through = picked;
  await solve();
}

async function open(text: string, picked: Cell | null = null): Promise<void> {
  await show(await solver.ask("parse", { settings: readSettings(), board: text }), picked);
}

async function roll(): Promise<void> {
  await prepare();
  const order = {
    rows: editor.rows,
    columns: editor.columns,
    seed: String(crypto.getRandomValues(new Uint32Array(1))[0]),
    minWords: numberIn(byId("min-words", HTMLInputElement)) ?? 0,
    maxWords: numberIn(byId("max-words", HTMLInputElement)),
  };
  await show(await solver.ask("roll", { settings: readSettings(), ...order }));
}

function followLink(choices: Choices): void {
  const { board, settings, through: picked, ignored } = readLink(location.hash, choices);
  showSettings(settings);
  act("board-message", () => (board === null ? roll() : open(board, picked)));
  if (ignored.length > 0) say("board-message", `ignored in the link: ${ignored.join(", ")}`);
}

function useList(list: Uint8Array): void {
  hasOwnList = list.length > 0;
  solver.useList(list);
  byId("vocabulary", HTMLSelectElement).disabled = hasOwnList;
  byId("legend", HTMLElement).hidden = hasOwnList;
  byId("builtin", HTMLElement).hidden = !hasOwnList;
  if (!hasOwnList) listFile.value = "";
}

async function loadList(file: File): Promise<void> {
  try {
    if (file.size === 0) throw new Error("that file is empty.");
    if (file.size > 200e6) throw new Error("that file is over 200 MB, too large for a browser.");
    useList(new Uint8Array(await file.arrayBuffer()));
    await prepare();
  } catch (error) {
    if (!(error instanceof Cancelled)) useList(new Uint8Array());
    throw error;
  }
  await solve();
}

function listen(choices: Choices): void {
  addEventListener("hashchange", () => followLink(choices));
  byId("roll", HTMLElement).onclick = () => act("roll-message", roll);
  byId("clear", HTMLElement).onclick = () => {
    editor.clear();
    pick(null);
  };
  throughChip.onclick = () => pick(null);
  rows.onchange = columns.onchange = () => {
    editor.resize(numberIn(rows) ?? editor.rows, numberIn(columns) ?? editor.columns);
    [rows.value, columns.value] = [String(editor.rows), String(editor.columns)];
    pick(null);
  };
  boardText.oninput = () => act("text-message", () => open(boardText.value));
  wordToCheck.oninput = () =>
    act("check-message", solver.busy ? solve : async () => words.choose(await check()));
  listFile.onchange = () => {
    const file = listFile.files?.[0];
    say("file-message", "");
    if (file) act("file-message", () => loadList(file));
  };
  byId("builtin", HTMLElement).onclick = () => {
    useList(new Uint8Array());
    act("file-message", solve);
  };
}

async function start(): Promise<void> {
  const choices = setUpSettings(await solver.ask("choices", {}), () => act("board-message", solve));
  editor.resize(4, 4);
  listen(choices);
  followLink(choices);
}

start().catch((error: unknown) => say("board-message", String(error)));
