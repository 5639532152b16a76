// Puts a note into words. The engine's messages name its options, so the page has its own text for
// those that its users meet.

import type { Message, MessageArgument } from "boggle-engine";
import english from "./en";
import type { TextKey } from "./format";
import type { Note } from "./refusal";
import { t } from "./text";

const shownNul = "\\x00";
const notText = [
  "packed-file",
  "office-file",
  "pdf-file",
  "gzip-in-gzip",
  "broken-utf16",
  "picture-is-no-text",
];

function textOf(argument: MessageArgument): string {
  if (typeof argument === "string") return argument;
  return Array.isArray(argument) ? argument.map(textOf).join(", ") : causeOf(argument);
}

/** A message that has no text here stays in English. */
function causeOf({ code, arguments: given, cause }: Message): string {
  if (notText.includes(code) || given.includes(shownNul)) return t("engine:not-text");
  const madeNone = code.startsWith("made-some") && given[1] === "0";
  if (madeNone) return textOf(given[0] ?? "");
  const key = `engine:${code}`;
  return Object.hasOwn(english, key) ? t(key as TextKey, ...given.map(textOf)) : cause;
}

export function wordsFor(note: Note): string {
  if (!("code" in note)) return t(...note);
  const cause = causeOf(note).replace(/[^.]$/, "$&.");
  const line = note.line > 0 ? t("onLine", note.line) : "";
  const place = [note.source, line].filter(Boolean).join(", ");
  const text = place ? `${place}: ${cause}` : cause;
  return note.source ? text : text.charAt(0).toUpperCase() + text.slice(1);
}
