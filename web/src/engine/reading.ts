// In the worker: word lists, and boards as text.

import { BoggleError } from "boggle-engine";
import { lettersOf, sizeOf, tilesFrom } from "../board/tile";
import { unusualLetters } from "../settings/alphabets";
import { traitsOf } from "../settings/settings";
import { Refusal } from "../text/refusal";
import { type Calls, type Context, listFor } from "./protocol";
import { loadedFor, noticesOf, readerFor } from "./solvers";

/** An English list has a few accents too, so those do not count. */
async function lettersIn(file: File): Promise<string> {
  const middle = Math.max(0, Math.floor(file.size / 2) - 50_000);
  const sample = await file.slice(middle, middle + 100_000).text();
  const letters = sample.includes("\0") ? "" : unusualLetters(sample);
  return letters.length * 300 > sample.length ? letters.slice(0, 2000) : "";
}

export async function load(_: object, context: Context): Promise<Calls["load"][1]> {
  const { solver, messages } = await loadedFor(context);
  const file = listFor(context.settings, context.lists)?.file;
  return {
    wordCount: solver.wordCount,
    notices: noticesOf(messages, file && [file.name]),
    letters: file ? await lettersIn(file) : "",
  };
}

/** Of every `step`th byte. */
function checksumOf(bytes: Uint8Array, step: number): string {
  let hash = bytes.length;
  for (let i = 0; i < bytes.length; i += step) hash = Math.imul(hash ^ (bytes[i] ?? 0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export async function identify({ file }: Calls["identify"][0], { settings }: Context) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const idBy = (step: number) => `${checksumOf(bytes, step)}:${file.name || "list"}`;
  const id = idBy(1);
  await loadedFor({ settings: { ...settings, list: id }, lists: [{ id, file }] }).catch(
    (error: unknown) => {
      throw error instanceof BoggleError && error.detail
        ? new Refusal({ ...error.detail, source: file.name })
        : error;
    },
  );
  return { id, formerId: idBy(Math.ceil(bytes.length / 1e6)) };
}

export async function parse({ texts, size }: Calls["parse"][0], { settings }: Context) {
  const [reader, plain] = [await readerFor(settings), await readerFor({ language: "none" })];
  const notices: Calls["parse"][1]["notices"] = [];
  const boards = texts.map((text) => {
    const { tiles } = reader.readBoard(text, { size });
    notices.push(...noticesOf(reader.messages));
    let unfolded;
    try {
      if (/[^\0-~]/.test(text) && reader.language !== "tr")
        unfolded = plain.readBoard(text, { size: sizeOf(tiles) }).tiles;
    } catch {
      // It reads only in its own language.
    }
    return tilesFrom(tiles, traitsOf(settings).qIsQu, unfolded);
  });
  return { boards, notices };
}

export async function read({ tiles }: Calls["read"][0], { settings }: Context) {
  const reader = await readerFor(settings);
  const foreign = new Set(
    tiles.flatMap((row) => row.filter((tile) => /[^ -~]/.test(tile)).map(lettersOf)),
  );
  const fold = (letters: string) =>
    [letters, reader.readBoard(`[${letters}]`).tiles[0]?.[0] ?? letters] as const;
  const { rules } = reader.call("describe") as { rules: { values: Record<string, number> } };
  return { folded: new Map(Array.from(foreign, fold)), values: rules.values };
}
