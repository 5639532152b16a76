// The view as it stands in the address, after the "#". docs/web.md promises this format to users.

import type { Cell, Settings } from "./protocol";

export interface View {
  board: string | null;
  settings: Settings;
  through: Cell | null;
}

export const defaults: Settings = {
  rules: "classic",
  language: "en",
  vocabulary: "all",
  minLength: null,
  wrap: false,
  diagonals: true,
};

const named = ["rules", "language", "vocabulary"] as const;
export type Choices = Record<(typeof named)[number], string[]>;

export function writeLink({ board, settings, through }: View): string {
  const parts = [`board=${encodeURIComponent(board ?? "").replaceAll("%2F", "/")}`];
  for (const key of named) {
    if (key === "rules" || settings[key] !== defaults[key]) parts.push(`${key}=${settings[key]}`);
  }
  if (settings.minLength !== null) parts.push(`min-length=${settings.minLength}`);
  if (settings.wrap) parts.push("wrap=1");
  if (!settings.diagonals) parts.push("no-diagonals=1");
  if (through) parts.push(`through=${through[0] + 1},${through[1] + 1}`);
  return `#${parts.join("&")}`;
}

/** A value that makes no sense keeps its default, and is listed in `ignored`. */
export function readLink(hash: string, choices: Choices): View & { ignored: string[] } {
  const given = new URLSearchParams(hash.slice(1));
  const ignored: string[] = [];
  const read = (key: string, isValid: (value: string) => boolean) => {
    const value = given.get(key);
    if (value === null || isValid(value)) return value;
    ignored.push(`${key}=${value}`);
    return null;
  };
  const flag = (key: string) => read(key, (value) => /^[01]$/.test(value)) === "1";

  const settings = { ...defaults, wrap: flag("wrap"), diagonals: !flag("no-diagonals") };
  for (const key of named)
    settings[key] = read(key, (value) => choices[key].includes(value)) ?? defaults[key];
  const minLength = read("min-length", (value) => /^[1-9]\d*$/.test(value) && Number(value) <= 255);
  if (minLength !== null) settings.minLength = Number(minLength);
  const cell = read("through", (value) => /^[1-9]\d{0,3},[1-9]\d{0,3}$/.test(value));
  const through = cell === null ? null : (cell.split(",").map((part) => Number(part) - 1) as Cell);
  return { board: given.get("board"), settings, through, ignored };
}
