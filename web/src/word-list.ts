// The words that were found, grouped by length.

import { byId, counted, element } from "./dom";
import type { Cell, Solution, Word, WordGroup } from "./engine/protocol";

export class WordList {
  /** The route that comes back when the pointer leaves a word. */
  private chosen: Cell[] = [];

  constructor(private readonly showRoute: (path: Cell[]) => void) {}

  show(solution: Solution | null): void {
    this.choose([]);
    const totals = solution && [
      element("strong", "", counted(solution.count, "word")),
      " · ",
      counted(solution.points, "point"),
    ];
    byId("totals", HTMLElement).replaceChildren(...(totals ?? ["No board"]));
    byId("groups", HTMLElement).replaceChildren(
      ...(solution?.groups.map((group) => this.section(group)) ?? []),
    );
  }

  choose(path: Cell[]): void {
    this.chosen = path;
    this.showRoute(path);
    document.querySelector(".word.chosen")?.classList.remove("chosen");
  }

  private section(group: WordGroup): HTMLElement {
    const worth = `${counted(group.count, "word")} · ${counted(group.points, "point")}${group.count > 1 ? " each" : ""}`;
    const list = element("ul", "words");
    const more = element("button", "quiet");
    const pages = [...group.pages];
    const addPage = () => {
      const items = (JSON.parse(pages.shift() ?? "[]") as Word[]).map((word) => this.item(word));
      list.append(...items);
      more.textContent = `Show more (${(group.count - list.childElementCount).toLocaleString("en")} left)`;
      more.hidden = pages.length === 0;
      return items[0];
    };
    addPage();
    more.onclick = () => addPage()?.querySelector("button")?.focus();
    return element(
      "section",
      "group",
      element("h3", "", counted(group.length, "letter"), " ", element("span", "", worth)),
      list,
      more,
    );
  }

  private item(word: Word): HTMLElement {
    const button = element(
      "button",
      word.common ? "word common" : "word",
      word.spellings?.join(" / ") ?? word.word,
    );
    button.onpointerenter = () => this.showRoute(word.path);
    button.onpointerleave = () => this.showRoute(this.chosen);
    button.onfocus = button.onclick = () => {
      this.choose(word.path);
      button.classList.add("chosen");
      const steps = word.path.map(([row, column]) => `row ${row + 1} column ${column + 1}`);
      byId("spoken-route", HTMLElement).textContent =
        `${word.common ? "Common word. " : ""}Route: ${steps.join(", ")}`;
    };
    return element("li", "", button);
  }
}
