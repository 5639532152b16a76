// The view as it stands in the address, after the "#". docs/web.md promises this format to users.

import type { Cell, Settings } from "./engine/protocol";
import { accepts, newestEdition } from "./settings";
import { type ModeName, modeNames } from "./store";

const format = 2;

/** A game for a friend. */
export interface Challenge {
  /** 0 is no timer. */
  seconds: number;
  /** The sender's points. */
  beat: number;
}

export interface View {
  mode: ModeName;
  settings: Settings;
  board: string | null;
  size?: string;
  through?: Cell | null;
  challenge?: Challenge;
}

export interface Link extends View {
  /** Values that make no sense, and so keep their defaults. */
  ignored: string[];
  /** It says that it has a board, but ends before that. */
  isCut: boolean;
}

/** Less what the sentence around a link may have added to it. */
export const withoutPunctuation = (text: string) =>
  text.replace(/[.,;:!?'"”’>)\]]$/, "").replace(/[)>]$/, "");

/** So that a challenge's letters are not seen before its clock starts. */
const veiled = (text: string) =>
  btoa(String.fromCharCode(...new TextEncoder().encode(text)))
    .replace(/=/g, "")
    .replace(/\+/g, "-")
    .replace(/\//g, "_");

function unveiled(text: string): string | null {
  try {
    const bytes = atob(
      text
        .replace(/[^\w-]+$/, "")
        .replace(/-/g, "+")
        .replace(/_/g, "/"),
    );
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return null;
  }
}

/** The size comes early and the board last, so that no cut goes unnoticed. */
export function writeLink({ mode, settings, board, size, through, challenge }: View): string {
  const keys = {
    v: format,
    size,
    mode: mode === "solve" ? undefined : mode,
    rules: "classic",
    edition: settings.list ? undefined : newestEdition,
    ...settings,
    through: through?.map((index) => index + 1).join(),
    ...challenge,
    [challenge ? "game" : "board"]: board === null ? undefined : challenge ? veiled(board) : board,
  };
  const parts = Object.entries(keys).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `${name}=${encodeURIComponent(value).replaceAll("%2F", "/").replaceAll("%2C", ",")}`,
  );
  // A chat would take a last "." for the end of its sentence.
  return `#${parts.join("&").replace(/\.$/, "%2E")}`;
}

const patterns: Record<string, RegExp> = {
  through: /^[1-9]\d{0,3},[1-9]\d{0,3}$/,
  size: /^[1-9]\d{0,3}x[1-9]\d{0,3}$/,
  mode: new RegExp(`^(${modeNames.join("|")})$`),
  seconds: /^\d{1,4}$/,
  beat: /^\d{1,12}$/,
};

export function readLink(hash: string): Link {
  const given = new URLSearchParams(hash.slice(1).replace(/&(amp(;|%3B))+/gi, "&"));
  const settings: Record<string, string> = {};
  const own: Record<string, string> = {};
  const ignored: string[] = [];
  for (const name of new Set(given.keys())) {
    const pattern = Object.hasOwn(patterns, name) ? patterns[name] : undefined;
    const isValid = (value: string) => pattern?.test(value) ?? accepts(name, value);
    const written = given.get(name) ?? "";
    if (isValid(written) === undefined) continue;
    const value = [written, withoutPunctuation(written)].find(isValid);
    if (value === undefined) ignored.push(`${name}=${written}`);
    else if (pattern) own[name] = value;
    else if (value !== "0") settings[name] = value;
  }
  if (Number(given.get("v")) > format) ignored.push("what a newer version of this page has added");
  const game = given.get("game");
  const board = game === null ? given.get("board") : unveiled(game);
  const [row = 0, column = 0] = own.through?.split(",").map(Number) ?? [];
  return {
    mode: modeNames.find((mode) => mode === own.mode) ?? "solve",
    settings,
    board,
    size: own.size,
    through: own.through ? [row - 1, column - 1] : null,
    challenge:
      game === null
        ? undefined
        : { seconds: Number(own.seconds ?? 0), beat: Number(own.beat ?? 0) },
    ignored,
    isCut: board === null && (given.has("size") || (given.has("v") && !given.has("rules"))),
  };
}
