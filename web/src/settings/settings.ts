// The rules, the words and the look of a screen, by their names in a link. web/tests/rules.test.js
// holds what this knows of the engine to the engine.

/** Each value is text. A flag is "1", and a default is left out. */
export type Settings = Readonly<Record<string, string>>;

/** What the rules say of tiles. */
export interface Traits {
  qIsQu: boolean;
  hasValues: boolean;
  minLength: number;
}

interface Preset {
  side?: number;
  minLength?: number;
  plainQ?: boolean;
  hasValues?: boolean;
  /** What choosing the game sets. */
  setup?: Settings;
}

export const presets: Record<string, Preset> = {
  classic: {},
  big: { side: 5, minLength: 4 },
  "super-big": { side: 6, minLength: 4 },
  "word-hunt": { setup: { "plain-q": "1" } },
  party: {},
  ruzzle: { minLength: 2, plainQ: true, hasValues: true },
  wordament: { plainQ: true, hasValues: true },
  squaredle: { minLength: 4, plainQ: true, setup: { hints: "only" } },
  strands: { minLength: 4, plainQ: true },
};

export const languages = "en ca da de el es fa fi fr he hr it nl no pl pt ru sv tr uk none".split(
  " ",
);
export const packLanguages = ["de", "es", "fr", "it", "nl", "pl", "pt", "ru"];
/** Links name theirs, so that they never change. */
const newest = { edition: "3", pack: "1" };

const oneOf = (values: string[]) => new RegExp(`^(${values.join("|")})$`);
const flag = /^[01]$/;
const count = /^\d{1,7}$/;

const ofRules = {
  rules: oneOf(Object.keys(presets)),
  "min-length": /^([1-9]\d?|1\d\d|2[0-4]\d|25[0-5])$/,
  wrap: flag,
  "no-diagonals": flag,
  "plain-q": flag,
  straight: flag,
  "no-backwards": flag,
};
const ofWords = {
  edition: /^[1-3]$/,
  pack: /^1$/,
  list: /^[0-9a-f]{8}:./,
  language: oneOf(languages),
  "keep-accents": flag,
  vocabulary: /^(basic|common|standard|all)$/,
  clean: flag,
};
const ofTheScreen = {
  hints: /^(none|tiles|only)$/,
  sort: /^(length|grade|points|alpha)$/,
  grade: /^[1-9]$/,
  "min-words": count,
  "max-words": count,
  next: /^([4-6]|8x6)$/,
  words: /^[1-9]\d?$/,
  clue: /^.{1,200}$/,
};
export const patterns: Record<string, RegExp> = { ...ofRules, ...ofWords, ...ofTheScreen };
export const ruleNames = Object.keys(ofRules);

const defaults: Settings = { rules: "classic", language: "en", vocabulary: "all", hints: "none" };
const isDefault = (name: string, value: string) =>
  value === "" || value === (patterns[name] === flag ? "0" : defaults[name]);

/** An empty value takes its setting away. */
export const changed = (settings: Settings, change: Settings = {}): Settings =>
  Object.fromEntries(
    Object.entries({ ...settings, ...change }).filter(([name, value]) => !isDefault(name, value)),
  );

/** Those that decide which words count and what they are worth, in a fixed order. */
export const termsOf = (settings: Settings): Settings =>
  Object.fromEntries(
    Object.keys({ ...ofRules, ...ofWords }).flatMap((name) => {
      const value = settings[name] ?? "";
      return isDefault(name, value) ? [] : [[name, value]];
    }),
  );

export const languageOf = (settings: Settings) => settings.language ?? "en";

/** The pack that they use unless they have a list. An edition is always one of English. */
export const packOf = (settings: Settings) =>
  packLanguages.includes(languageOf(settings)) && !settings.edition ? settings.language : undefined;

/** The language that the words are in, which is English where it has neither a list nor a pack. */
export const wordsOf = (settings: Settings) =>
  (settings.list ?? packOf(settings)) ? languageOf(settings) : "en";

/** With only the words that everyone knows. */
export const everyday = (settings: Settings) =>
  changed(settings, { vocabulary: settings.vocabulary === "basic" ? "basic" : "common" });

/** With the edition of their words. */
export function pinned(settings: Settings): Settings {
  if (settings.list) return changed(settings, { edition: "", pack: "" });
  return packOf(settings)
    ? { pack: newest.pack, ...settings }
    : changed({ edition: newest.edition, ...settings }, { pack: "" });
}

const presetOf = (settings: Settings) => presets[settings.rules ?? "classic"] ?? {};

/** Of the game's usual board. */
export const sideOf = (settings: Settings) => presetOf(settings).side ?? 4;

export const isStrands = ({ rules }: Settings) => rules === "strands";

/** Of a board that is typed in. */
export const usualSize = (settings: Settings) =>
  isStrands(settings) ? "8x6" : String(sideOf(settings));

export function traitsOf(settings: Settings): Traits {
  const { plainQ = false, hasValues = false, minLength = 3 } = presetOf(settings);
  return {
    qIsQu: languageOf(settings) === "en" && !plainQ && !settings["plain-q"] && !settings.straight,
    hasValues,
    minLength: Number(settings["min-length"] ?? minLength),
  };
}

/** After the user has set one of them. A game takes its own setup with it. */
export function withChoice(settings: Settings, name: string, value: string): Settings {
  const others = name === "language" || name === "list" ? { edition: "", pack: "" } : {};
  if (name === "straight") return changed(settings, { straight: value, "no-backwards": "" });
  if (name !== "rules") return changed(settings, { ...others, [name]: value } as Settings);
  const cleared = Object.fromEntries(
    [...ruleNames, ...Object.keys(presetOf(settings).setup ?? {})].map((key) => [key, ""]),
  );
  return changed(settings, { ...cleared, ...presets[value]?.setup, rules: value });
}

export const nameOfGame = ({ rules = "classic" }: Settings) =>
  rules.replaceAll("-", " ").replace(/\b./g, (first) => first.toUpperCase());
