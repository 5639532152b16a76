// The view as it stands in the address, after the "#". docs/web.md promises this format to users.

import type { Cell, Settings } from "./engine/protocol";
import { accepts } from "./settings-form";

export interface View {
  board: string | null;
  settings: Settings;
  through: Cell | null;
}

export function writeLink({ board, settings, through }: View): string {
  const parts = [`board=${encodeURIComponent(board ?? "").replaceAll("%2F", "/")}`];
  for (const [name, value] of Object.entries({ rules: "classic", ...settings }))
    parts.push(`${name}=${value}`);
  if (through) parts.push(`through=${through[0] + 1},${through[1] + 1}`);
  return `#${parts.join("&")}`;
}

/** A value that makes no sense keeps its default, and is listed in `ignored`. */
export function readLink(hash: string): View & { ignored: string[] } {
  const given = new URLSearchParams(hash.slice(1));
  const settings: Record<string, string> = {};
  const ignored: string[] = [];
  let through: Cell | null = null;
  for (const name of new Set(given.keys())) {
    const value = given.get(name) ?? "";
    const isValid =
      name === "through" ? /^[1-9]\d{0,3},[1-9]\d{0,3}$/.test(value) : accepts(name, value);
    if (isValid === false) ignored.push(`${name}=${value}`);
    else if (name === "through") through = value.split(",").map((part) => Number(part) - 1) as Cell;
    else if (isValid && value !== "0") settings[name] = value;
  }
  return { board: given.get("board"), settings, through, ignored };
}
