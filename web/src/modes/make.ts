// Making: boards to order, with planted words, and their sheets to print.

import { replaceAddress } from "../address";
import { gridOf } from "../board/tile";
import { byId, counted, element, numberIn, say } from "../dom";
import { groupOf } from "../engine/groups";
import type { Calls, Order, Puzzle, Word } from "../engine/protocol";
import { writeLink } from "../link";
import type { ListPicker } from "../own-list";
import type { Mode, Page } from "../page";
import { changed } from "../settings";
import { WordList } from "../word-list";

const field = (id: string) => byId(`make-${id}`, HTMLInputElement);
const choice = (id: string) => byId(`make-${id}`, HTMLSelectElement).value;
const download = byId("download", HTMLAnchorElement);

function orderOfForm(): Order {
  const number = (id: string) => numberIn(field(id)) ?? undefined;
  return {
    title: field("title").value,
    words: byId("make-words", HTMLTextAreaElement).value,
    onEachBoard: choice("planting") === "each",
    size: choice("size"),
    count: number("count"),
    minWords: number("min-words"),
    maxWords: number("max-words"),
    minLongest: number("longest"),
    noDeadTiles: field("no-dead-tiles").checked,
  };
}

export class MakeMode implements Mode {
  private readonly boards: WordList;
  private made: Calls["make"][1] | null = null;
  private printer: HTMLIFrameElement | undefined;

  constructor(
    private readonly page: Page,
    private readonly lists: ListPicker,
  ) {
    this.boards = new WordList(byId("made", HTMLElement), page.view, (word) =>
      this.draw((word as Word & { board: number }).board),
    );
    byId("order", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      page.run("make-message", "Making boards", () => this.make());
    };
    byId("print", HTMLElement).onclick = () => this.print();
  }

  enter(): Promise<void> {
    this.draw(0);
    return Promise.resolve();
  }

  async refresh(): Promise<void> {
    replaceAddress(
      writeLink({ mode: "make", settings: this.page.store.state.settings, board: null }),
    );
    await this.lists.load();
  }

  private draw(index: number): void {
    const tiles = this.made?.puzzles[index]?.tiles ?? gridOf(4, 4, () => "");
    this.page.view.show(tiles, this.page.store.state.settings.language ?? "en");
    document.body.toggleAttribute("data-no-board", !this.made);
  }

  leave(): void {
    document.body.removeAttribute("data-no-board");
  }

  private async make(): Promise<void> {
    const forClass = field("everyday").checked ? { clean: "1", vocabulary: "common" } : {};
    this.made = await this.page.ask(
      "make",
      orderOfForm(),
      changed(this.page.store.state.settings, forClass as never),
    );
    const { puzzles, html, notices } = this.made;
    say("make-message", notices, "plain");
    byId("made-count", HTMLElement).textContent = counted(puzzles.length, "board");
    byId("sheets", HTMLElement).hidden = false;
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    this.boards.show(puzzles.flatMap((puzzle, index) => this.groupFor(puzzle, index)));
    this.draw(0);
    byId("print", HTMLElement).focus();
  }

  /** A board without planted words is listed by its text, so that it can be chosen too. */
  private groupFor({ planted, text, word_count, points }: Puzzle, board: number) {
    const words = (planted.length > 0 ? planted : [{ word: text, path: [] }]).map((word) => ({
      ...word,
      points: 0,
      board,
      reason: `board ${board + 1}`,
    }));
    const note = `${counted(word_count, "word")} · ${counted(points, "point")}`;
    return groupOf(`Board ${board + 1}`, words, false).map((group) => ({ ...group, note }));
  }

  /** The sheets are a page of their own, in a frame where no script may run. */
  private print(): void {
    this.printer?.remove();
    const frame = (this.printer = element("iframe", "unseen"));
    Object.assign(frame, { title: "Sheets to print", tabIndex: -1, srcdoc: this.made?.html });
    frame.setAttribute("sandbox", "allow-same-origin allow-modals");
    frame.setAttribute("aria-hidden", "true");
    frame.onload = () => frame.contentWindow?.print();
    document.body.append(frame);
  }
}
