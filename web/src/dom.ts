export function byId<Type extends Element>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(label: string, onClick: () => void, className = ""): HTMLButtonElement {
  const made = element("button", className, label);
  made.onclick = onClick;
  return made;
}

export type Tone = "bad" | "good" | "plain";

const sentenceOf = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");

/** Shows sentences in one of the page's message lines, each on its own. None hides the line. */
export function say(id: string, texts: string | readonly string[], tone: Tone = "bad"): void {
  const line = byId(id, HTMLElement);
  const sentences = [texts].flat().filter(Boolean).map(sentenceOf);
  line.dataset.tone = tone;
  if (line.textContent === sentences.join("")) return; // Or it would be read out again.
  line.replaceChildren(...sentences.map((sentence) => element("span", "", sentence)));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A whole number within the field's bounds, which the field then shows. Null if it is empty. */
export function numberIn(field: HTMLInputElement): number | null {
  if (field.value === "") return null;
  const whole = Math.round(field.valueAsNumber);
  const number = Math.min(Math.max(whole, Number(field.min)), Number(field.max));
  if (number !== field.valueAsNumber) field.value = String(number);
  return number;
}
