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

export type Tone = "bad" | "good" | "plain";

/** Shows a sentence in one of the page's message lines. An empty one hides it. */
export function showMessage(id: string, text: string, tone: Tone): void {
  const line = byId(id, HTMLElement);
  const sentence = text.charAt(0).toUpperCase() + text.slice(1);
  if (line.textContent !== sentence) line.textContent = sentence; // Or it would be read out again.
  line.dataset.tone = tone;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
