// The controls for the engine's options. Each has the option's name as its `name`, so a new one
// needs only its element.

import { byId, numberIn } from "./dom";
import type { Settings } from "./engine/protocol";
import type { Store } from "./store";

type Control = HTMLInputElement | HTMLSelectElement;

const controls = [...document.querySelectorAll<Control>("input[name], select[name]")];

/** Of the built-in list. Links name theirs, so that they never change. */
export const newestEdition = 3;

/** What choosing a game sets, over its preset. */
const setups: Record<string, Settings> = {
  "word-hunt": { "plain-q": "1" },
  squaredle: { hints: "tiles" },
};
const ofTheGame = ["min-length", "wrap", "no-diagonals", "plain-q", "hints"];

/** Of the game's usual board. */
export const sideOf = ({ rules }: Settings) =>
  rules === "big" ? 5 : rules === "super-big" ? 6 : 4;

export function titleOf(option: string, choice: string): string {
  if (option !== "language")
    return choice.replaceAll("-", " ").replace(/\b./g, (first) => first.toUpperCase());
  if (choice === "none") return "Other";
  return new Intl.DisplayNames("en", { type: "language" }).of(choice) ?? choice;
}

/** The default stays first. */
function optionsFor(name: string, choices: string[]): HTMLOptionElement[] {
  const options = choices.map((choice) => new Option(titleOf(name, choice), choice));
  const place = (option: HTMLOptionElement) =>
    option === options[0] ? "" : option.value === "none" ? "zz" : option.text;
  return name === "language"
    ? [...options].sort((a, b) => place(a).localeCompare(place(b)))
    : options;
}

/** A ticked box with `data-inverted` turns its flag off. */
const isInverted = (control: Control) => "inverted" in control.dataset;

/** Empty for the default, which is a list's first choice. */
function valueOf(control: Control): string {
  if (control instanceof HTMLSelectElement) return control.selectedIndex > 0 ? control.value : "";
  if (control.type === "checkbox") return control.checked === isInverted(control) ? "" : "1";
  return String(numberIn(control) ?? "");
}

function show(control: Control, value: string): void {
  if (control instanceof HTMLSelectElement)
    control.value = value || (control.options[0]?.value ?? "");
  else if (control.type === "checkbox") control.checked = (value === "1") !== isInverted(control);
  else if (valueOf(control) !== value) control.value = value;
}

/** Undefined if no control has that name. */
export function accepts(name: string, value: string): boolean | undefined {
  if (name === "list") return /^[0-9a-f]{8}:./.test(value);
  if (name === "edition") return /^[1-9]$/.test(value) && Number(value) <= newestEdition;
  const control = controls.find((known) => known.name === name);
  if (control === undefined) return undefined;
  if (control instanceof HTMLSelectElement)
    return [...control.options].some((option) => option.value === value);
  if (control.type === "checkbox") return /^[01]$/.test(value);
  const number = /^[1-9]\d*$/.test(value) ? Number(value) : NaN;
  return number >= Number(control.min) && number <= Number(control.max);
}

/** An empty value takes its setting away. */
export function changed(settings: Settings, change: Settings): Settings {
  return Object.fromEntries(
    Object.entries({ ...settings, ...change }).filter(([, text]) => text !== ""),
  );
}

/** Lists that the page leaves empty get the engine's `choices`. */
export function setUpSettings(
  store: Store,
  choices: Record<string, string[]>,
  onChange: (name: string) => void,
): void {
  for (const control of controls) {
    const { name } = control;
    if (control instanceof HTMLSelectElement && control.length === 0)
      control.append(...optionsFor(name, choices[name] ?? []));
    control.oninput = () => {
      const value = valueOf(control);
      const setup = name === "rules" && {
        ...Object.fromEntries(ofTheGame.map((key) => [key, ""])),
        ...setups[value],
      };
      store.update({ settings: changed(store.state.settings, { ...setup, [name]: value }) });
      onChange(name);
    };
  }
  store.watch(["settings"], ({ settings }) => {
    for (const control of controls) show(control, settings[control.name] ?? "");
  });
  store.watch(["traits"], ({ traits }) => {
    byId("min-length", HTMLInputElement).placeholder = String(traits.minLength);
  });
}
