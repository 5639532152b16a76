// The controls for the rules and the words.

import { byId } from "./dom";
import type { Choices } from "./link";
import type { Settings } from "./protocol";

const rules = byId("rules", HTMLSelectElement);
const language = byId("language", HTMLSelectElement);
const vocabulary = byId("vocabulary", HTMLSelectElement);
const minLength = byId("min-length", HTMLInputElement);
const wrap = byId("wrap", HTMLInputElement);
const diagonals = byId("diagonals", HTMLInputElement);

/** A whole number within the input's bounds, or null if it is empty. */
export function numberIn(input: HTMLInputElement): number | null {
  if (input.value === "") return null;
  return Math.min(Math.max(Math.round(input.valueAsNumber), Number(input.min)), Number(input.max));
}

export function setUpSettings(
  offered: { rules: string[]; languages: string[] },
  onChange: () => void,
): Choices {
  const title = (name: string) =>
    name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  const languageNames = new Intl.DisplayNames("en", { type: "language" });
  rules.append(...offered.rules.map((name) => new Option(title(name), name)));
  language.append(
    ...offered.languages.map(
      (code) => new Option(code === "none" ? "Other" : languageNames.of(code), code),
    ),
  );
  for (const control of [rules, language, vocabulary, minLength, wrap, diagonals])
    control.oninput = onChange;
  return {
    rules: offered.rules,
    language: offered.languages,
    vocabulary: [...vocabulary.options].map((option) => option.value),
  };
}

export function readSettings(): Settings {
  return {
    rules: rules.value,
    language: language.value,
    vocabulary: vocabulary.value,
    minLength: numberIn(minLength),
    wrap: wrap.checked,
    diagonals: diagonals.checked,
  };
}

export function showSettings(settings: Settings): void {
  rules.value = settings.rules;
  language.value = settings.language;
  vocabulary.value = settings.vocabulary;
  minLength.value = String(settings.minLength ?? "");
  wrap.checked = settings.wrap;
  diagonals.checked = settings.diagonals;
}
