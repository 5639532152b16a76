// The controls for the engine's options. Each has the option's name as its `name`, so a new one
// needs only its element.

import type { Settings } from "./engine/protocol";
import type { Store } from "./store";

type Control = HTMLInputElement | HTMLSelectElement;

const controls = [...document.querySelectorAll<Control>("input[name], select[name]")];

/** A whole number within the input's bounds, or null if it is empty. */
export function numberIn(input: HTMLInputElement): number | null {
  if (input.value === "") return null;
  return Math.min(Math.max(Math.round(input.valueAsNumber), Number(input.min)), Number(input.max));
}

function titleOf(option: string, choice: string): string {
  if (option !== "language")
    return choice.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  if (choice === "none") return "Other";
  return new Intl.DisplayNames("en", { type: "language" }).of(choice) ?? choice;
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
  const control = controls.find((known) => known.name === name);
  if (control === undefined) return undefined;
  if (control instanceof HTMLSelectElement)
    return [...control.options].some((option) => option.value === value);
  if (control.type === "checkbox") return /^[01]$/.test(value);
  const number = /^[1-9]\d*$/.test(value) ? Number(value) : NaN;
  return number >= Number(control.min) && number <= Number(control.max);
}

function withValue(settings: Settings, name: string, value: string): Settings {
  const entries = Object.entries({ ...settings, [name]: value });
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}

/** Lists that the page leaves empty get the engine's `choices`. */
export function setUpSettings(
  store: Store,
  choices: Record<string, string[]>,
  onChange: () => void,
): void {
  for (const control of controls) {
    const { name } = control;
    if (control instanceof HTMLSelectElement && control.length === 0)
      control.append(
        ...(choices[name] ?? []).map((choice) => new Option(titleOf(name, choice), choice)),
      );
    control.oninput = () => {
      store.update({ settings: withValue(store.state.settings, name, valueOf(control)) });
      onChange();
    };
  }
  store.watch(["settings"], ({ settings }) => {
    for (const control of controls) show(control, settings[control.name] ?? "");
  });
}
