// A list of words in groups. It is one stop for Tab, and the arrow keys move within it.

import type { BoardView } from "./board/view";
import { byId, element } from "./dom";
import type { Word, WordGroup } from "./engine/protocol";

/** A word that does not score has the reason. */
export type Entry = Word & { reason?: string; verdict?: string };

interface Options {
  /** Each word shows only its first letter, until it is chosen. */
  masks?: boolean;
}

export class WordList {
  /** What each item stands for: a word, or the showing of more. */
  private readonly items = new WeakMap<Element, Entry | (() => void)>();
  private current: HTMLElement | null = null;
  /** Its route comes back when the pointer leaves another word. */
  private chosen: Entry | null = null;
  private options: Options = {};

  constructor(
    private readonly list: HTMLElement,
    private readonly view: BoardView,
    private readonly onChoose?: (word: Entry) => void,
  ) {
    const itemAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[role=option]");
    list.hidden = true;
    list.tabIndex = 0;
    list.setAttribute("role", "listbox");
    list.onclick = (event) => this.press(itemAt(event));
    list.onpointerover = (event) => event.pointerType === "mouse" && this.preview(itemAt(event));
    list.onpointerleave = (event) => event.pointerType === "mouse" && this.preview(null);
    list.onfocus = () =>
      list.matches(":focus-visible") && this.moveTo(this.current ?? this.all()[0]);
    list.onkeydown = (event) => this.onKey(event);
  }

  show(groups: readonly WordGroup[], options: Options = {}): void {
    this.options = options;
    this.forget();
    this.list.replaceChildren(...groups.map((group) => this.section(group)));
    this.list.hidden = groups.length === 0;
  }

  /** Nothing in it is chosen, and `word`'s route is the one to come back to. */
  forget(word: Entry | null = null): void {
    this.select(null);
    this.chosen = word;
  }

  private all(): HTMLElement[] {
    return [...this.list.querySelectorAll<HTMLElement>("[role=option]")];
  }

  private section({ title, note, count, showsPoints, pages }: WordGroup): HTMLElement {
    const heading = element(
      "div",
      "heading",
      element("b", "", title),
      " ",
      element("span", "", note),
    );
    heading.setAttribute("aria-hidden", "true");
    const section = element("div", "group", heading);
    section.setAttribute("role", "group");
    section.setAttribute("aria-label", `${title}, ${note}`);
    let shown = 0;
    const addPage = (page: number) => {
      const words = JSON.parse(pages[page] ?? "[]") as Entry[];
      const items = words.map((word) => this.wordItem(word, showsPoints));
      section.append(...items);
      shown += words.length;
      if (shown < count) {
        const more = this.item(
          "more",
          `Show more (${(count - shown).toLocaleString("en")} left)`,
          () => {
            more.remove();
            this.moveTo(addPage(page + 1));
          },
        );
        section.append(more);
      }
      return items[0];
    };
    addPage(0);
    return section;
  }

  private item(className: string, text: string, standsFor: Entry | (() => void)): HTMLElement {
    const item = element("span", className, text);
    item.setAttribute("role", "option");
    this.items.set(item, standsFor);
    return item;
  }

  private wordItem(word: Entry, showsPoints: boolean): HTMLElement {
    const [first = "", ...rest] = Array.from(word.word);
    const text = this.options.masks
      ? first + "·".repeat(rest.length)
      : (word.spellings?.join(" / ") ?? word.word);
    const isStruck = word.verdict !== undefined && word.verdict !== "ok";
    const kind = isStruck
      ? " struck"
      : word.common === undefined
        ? ""
        : word.common
          ? " common"
          : " rare";
    const item = this.item(`word${kind}`, text, word);
    if (isStruck)
      item.replaceChildren(element("s", "", text), " ", element("small", "", word.reason ?? ""));
    else if (showsPoints) item.append(" ", element("small", "", word.points.toLocaleString("en")));
    return item;
  }

  private preview(item: HTMLElement | null): void {
    const pointed = item && this.items.get(item);
    const word =
      typeof pointed === "object" && !this.options.masks ? (pointed ?? this.chosen) : this.chosen;
    this.view.showRoute(word?.path ?? [], word?.folded ?? word?.word);
  }

  private select(item: HTMLElement | null): void {
    this.current?.removeAttribute("aria-selected");
    this.current?.removeAttribute("id");
    this.list.removeAttribute("aria-activedescendant");
    this.current = item;
    if (!item) return;
    item.id = `${this.list.id}-current`;
    item.setAttribute("aria-selected", "true");
    this.list.setAttribute("aria-activedescendant", item.id);
  }

  private moveTo(item: HTMLElement | undefined, reveals = !this.options.masks): void {
    if (!item) return;
    this.select(item);
    item.scrollIntoView({ block: "nearest" });
    const word = this.items.get(item);
    if (typeof word !== "object" || !reveals) return;
    if (this.options.masks) item.firstChild?.replaceWith(word.word);
    this.chosen = word;
    this.onChoose?.(word);
    this.view.showWord(word, word.verdict === "ok" ? undefined : word.reason);
    const steps = word.path.map(([row, column]) => `row ${row + 1} column ${column + 1}`);
    byId("spoken", HTMLElement).textContent =
      `${word.common ? "Common word. " : ""}${steps.length > 0 ? "Route: " : ""}${steps.join(", ")}`;
  }

  private press(item: HTMLElement | null): void {
    const standsFor = item && this.items.get(item);
    if (typeof standsFor === "function") standsFor();
    else if (item) this.moveTo(item, true);
  }

  /** The item that is nearest to `from` on the next line down, or up. */
  private onNextLine(from: HTMLElement, ahead: HTMLElement[]): HTMLElement | undefined {
    const topOf = (item: HTMLElement) => item.getBoundingClientRect().top;
    const first = ahead.find((item) => topOf(item) !== topOf(from));
    if (!first) return undefined;
    const line = ahead.slice(0, 80).filter((item) => topOf(item) === topOf(first));
    const distance = (item: HTMLElement) => Math.abs(item.offsetLeft - from.offsetLeft);
    return line.sort((a, b) => distance(a) - distance(b))[0];
  }

  private onKey(event: KeyboardEvent): void {
    const all = this.all();
    const from = this.current ?? all[0];
    if (!from) return;
    const index = all.indexOf(from);
    const targets: Record<string, () => HTMLElement | undefined> = {
      ArrowLeft: () => all[index - 1],
      ArrowRight: () => all[index + 1],
      ArrowUp: () => this.onNextLine(from, all.slice(0, index).reverse()),
      ArrowDown: () => this.onNextLine(from, all.slice(index + 1)),
      Home: () => all[0],
      End: () => all.at(-1),
    };
    const target = targets[event.key];
    if (target) this.moveTo(target());
    else if (event.key === "Enter" && this.items.get(from) === this.chosen)
      document.getElementById("definition")?.click();
    else if (event.key === "Enter" || event.key === " ") this.press(from);
    else return;
    event.preventDefault();
  }
}
