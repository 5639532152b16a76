// A screen as it stands in the address, after the "#". docs/web.md promises this format to users.

import { changed, patterns as ofSettings, pinned, type Settings } from "../settings/settings";

const format = 3;

export const modeNames = ["solve", "play", "judge", "make"] as const;
export type ModeName = (typeof modeNames)[number];

const anyText = /^/;
const id = /^\w{1,30}$/;
/** The modes' own keys, in the order of a link. What is long comes last, after its size. */
const patterns = {
  through: /^[1-9]\d{0,3},[1-9]\d{0,3}$/,
  blank: /^\d+(,\d+)*$/,
  have: anyText,
  peek: anyText,
  view: /^(lobby|history)$/,
  day: /^\d{4}-\d\d-\d\d$/,
  seconds: /^\d{1,4}$/,
  beat: /^\d{1,12}$/,
  by: id,
  evening: id,
  round: id,
  draft: id,
  kind: /^(search|strands)$/,
  title: anyText,
  with: /^(bank|clues)$/,
  sheets: /^[1-9]\d{0,2}$/,
  set: anyText,
  game: anyText,
  board: anyText,
};
const allPatterns: Record<string, RegExp> = {
  ...ofSettings,
  ...patterns,
  v: /^\d+$/,
  size: /^[1-9]\d{0,3}x[1-9]\d{0,3}$/,
  mode: new RegExp(`^(${modeNames.join("|")})$`),
};

export type View = { mode: ModeName; settings: Settings; size?: string } & {
  [Key in keyof typeof patterns]?: string;
};

export type Link = View & {
  /** The address says nothing. */
  isPlain: boolean;
  /** It says that it has a board, but ends before that. */
  isCut: boolean;
  isNewer: boolean;
  /** The parts that make no sense, and so keep their defaults. */
  ignored: string[];
};

/** Less what the sentence around a link may have added to it. */
export const withoutPunctuation = (text: string) =>
  text.replace(/(\.{3}|[.,;:!?'"”’>)\]])$/, "").replace(/[)>]$/, "");

/** So that letters are not seen by chance, such as a challenge's before its clock starts. */
export const veiled = (text: string) =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("=", "")
    .replaceAll("+", "-")
    .replaceAll("/", "_");

export function unveiled(text: string): string | undefined {
  try {
    const plain = text.replace(/[^\w-]+$/, "");
    const bytes = atob(plain.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

export function writeLink(view: View): string {
  const { mode, size } = view;
  const { edition, pack, ...settings } = pinned(view.settings);
  const keys = {
    v: format,
    size,
    mode: mode === "solve" ? undefined : mode,
    rules: "classic",
    edition,
    pack,
    ...settings,
    ...Object.fromEntries(Object.keys(patterns).map((key) => [key, view[key as "board"]])),
  };
  const encoded = (value: string | number) =>
    encodeURIComponent(String(value).replace(/\p{Surrogate}/gu, ""))
      .replaceAll("%2F", "/")
      .replaceAll("%2C", ",");
  const parts = Object.entries(keys).flatMap(([name, value]) =>
    value === undefined || value === "" ? [] : `${name}=${encoded(value)}`,
  );
  // A chat would take a last "." for the end of its sentence.
  return `#${parts.join("&").replace(/\.$/, "%2E")}`;
}

/** The keys and values, as they were before mail or chat escaped them or added to them. */
function partsOf(text: string): Map<string, string> {
  let plain = text.replace(/^[#?]/, "");
  if (!plain.includes("=")) plain = plain.replace(/%(3D|26|25)/gi, decodeURIComponent);
  plain = plain
    .replace(/&(amp(;|%3B))+/gi, "&")
    .replace(/[?&](utm_\w+|fbclid|gclid)=[^&]*/gi, "")
    .replace(/(…|%E2%80%A6)$/i, "");
  const parts = Array.from(new URLSearchParams(plain)).reverse();
  return new Map(parts.map(([name, value]) => [name.toLowerCase(), value]));
}

const isKnown = (name: string) => Object.hasOwn(allPatterns, name);

/** What follows the "#", or else what follows a "?" in its place. */
export function readLink({ hash, search }: { hash: string; search: string }): Link {
  const hasHash = hash.length > 1;
  const given = partsOf(hasHash ? hash : search);
  const names = [...given.keys()].reverse().filter(isKnown);
  const ignored = hasHash && names.length === 0 ? [hash.slice(0, 80)] : [];
  const settings: Record<string, string> = {};
  const own: Record<string, string> = {};
  for (const name of names) {
    const written = given.get(name) ?? "";
    const bare = withoutPunctuation(written);
    const value = [written, bare, bare.toLowerCase()].find((text) => allPatterns[name]?.test(text));
    if (value === undefined) ignored.push(`${name}=${written}`);
    else (Object.hasOwn(ofSettings, name) ? settings : own)[name] = value;
  }
  const { v, mode, ...keys } = own;
  const hasBoard = ["board", "game", "set"].some((name) => given.has(name));
  return {
    ...keys,
    mode: modeNames.find((name) => name === mode) ?? "solve",
    settings: changed(settings),
    isPlain: names.length === 0,
    isCut: !hasBoard && (given.has("size") || (given.has("v") && !given.has("rules") && !mode)),
    isNewer: Number(v) > format,
    ignored,
  };
}

/** The part from the "#" on, if this text is an address with one of the page's boards. */
export function linkIn(text: string): string | undefined {
  const hash = /^\s*(?:https?:\/\/[^\s#]*)?(#\S*=\S*)\s*$/i.exec(text)?.[1];
  return hash && !readLink({ hash, search: "" }).isPlain ? hash : undefined;
}
