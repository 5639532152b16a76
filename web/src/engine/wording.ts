// The engine's messages name its options and its files. These are the page's words for them.

import type { Message, MessageArgument, MessageKind } from "boggle-engine";
import type { Calls, Context } from "./protocol";

/** Those parts of a request that the user has named. */
export type OwnSources = Partial<Context & Calls["judge"][0]>;

/** What the engine calls the bytes of the option `spread`. */
const plantedWords = "<spread>";

const shownNul = "\\x00";
const notText = [
  "not-text",
  "packed-file",
  "office-file",
  "pdf-file",
  "gzip-in-gzip",
  "broken-utf16",
];

/** In place of the cause. Empty for a notice that means nothing here. */
const causes: Partial<Record<string, (...given: MessageArgument[]) => string>> = {
  "drew-seed": () => "",
  "using-edition": () => "",
  "clean-is-english": () => "only English rude words are left out",
  "values-are-english": () =>
    "this game's letter values are those of English. Choose English, or another game.",
  "using-tile-values": () => "the letters have their values in this language’s Scrabble",
  "worthless-letters": (letters) =>
    `these letters have no value, so they count 0: ${(letters as string[]).join(" ")}`,
  "pick-a-reading": (one, other) =>
    `this could be ${causeOf(one as Message)}, or ${causeOf(other as Message)}. ` +
    "Put each word on a line of its own, or call their column “word”.",
  "took-every-cell": () => "took the words of every column; to take just one, call it “word”",
  timeout: () => "the time ran out",
  "made-some": (reason, made) => `${causeOf(reason as Message)}; made ${made as string}`,
  "made-some-of": (reason, made, wanted) =>
    causeOf(reason as Message) +
    (made === "0" && wanted === "1" ? "" : `; made ${made as string} of ${wanted as string}`),
};

const remedies: Partial<Record<MessageKind, string>> = {
  "tiles-make-no-square": ". Put / between the rows, or start a new line for each.",
  "needs-values": ". Choose the game Ruzzle or Wordament.",
  "q-may-be-plain": ". If the tile is just Q, tick “Q without U” under Rules.",
};

const causeOf = (message: Message) => causes[message.code]?.(...message.arguments) ?? message.cause;

/** Any other source is the engine's name for an option, and means nothing to the user. */
function placeOf({ source, line }: Message, { list, players = [] }: OwnSources): string {
  if (source === list?.file.name || players.some(([name]) => name === source))
    return line > 0 ? `${source}:${line}: ` : `${source}: `;
  if (source === plantedWords) return "your words: ";
  return source === "" && line > 0 ? `line ${line}: ` : "";
}

export function inPageWords(message: Message, own: OwnSources = {}): string {
  const { code, source, kind } = message;
  if (!notText.includes(code) && !message.arguments.includes(shownNul))
    return placeOf(message, own) + causeOf(message) + (remedies[kind] ?? "");
  return source === own.list?.file.name
    ? `“${source}” is not a word list. Choose a text file with a word on each line.`
    : "that is not text";
}

export const noticesInPageWords = (notices: readonly Message[], own?: OwnSources) =>
  notices.map((notice) => inPageWords(notice, own)).filter(Boolean);
