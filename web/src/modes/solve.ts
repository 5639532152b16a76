// Solving: every word on the board that is typed, pasted or rolled.

import type { BoardPanel } from "../board/panel";
import { isSameCell } from "../board/tile";
import { byId, counted, element, say } from "../dom";
import type { Cell, Solution } from "../engine/protocol";
import type { ListPicker } from "../own-list";
import type { Mode, Page } from "../page";
import { WordList } from "../word-list";

const wordToCheck = byId("check", HTMLInputElement);
const throughChip = byId("through", HTMLButtonElement);
const totals = byId("totals", HTMLElement);

export class SolveMode implements Mode {
  private readonly words: WordList;
  /** What the list is of, so that checking a word does not solve the board again. */
  private shown: { key: string; solution: Solution } | null = null;

  constructor(
    private readonly page: Page,
    private readonly panel: BoardPanel,
    private readonly lists: ListPicker,
  ) {
    this.words = new WordList(byId("words", HTMLElement), page.view, () => {
      wordToCheck.value = "";
      say("check-message", "");
    });
    wordToCheck.oninput = () => page.refresh();
    throughChip.onclick = () => {
      byId("words", HTMLElement).focus({ preventScroll: true });
      this.pick(null);
    };
  }

  /** Lists only the words through this tile, or all of them again. */
  pick(cell: Cell | null): true {
    const { store } = this.page;
    store.update({ through: isSameCell(cell, store.state.through) ? null : cell });
    this.page.refresh();
    return true;
  }

  async enter(link?: unknown): Promise<void> {
    if (!link) await this.panel.rollIfUnused();
  }

  leave(): void {
    this.clear();
    this.page.store.update({ through: null });
  }

  async refresh(): Promise<void> {
    const board = await this.panel.read();
    if (board === null) {
      this.clear();
      return;
    }
    const { settings, through, list } = this.page.store.state;
    this.showPick(through);
    await this.lists.load();
    const key = JSON.stringify([board, settings, through, list?.id]);
    await this.check(board);
    if (this.shown?.key !== key) {
      this.shown = { key, solution: await this.page.ask("solve", { board, through }) };
      this.show(this.shown.solution, settings.hints === "only");
      await this.check(board);
    }
    this.page.view.showCounts(this.shown.solution.counts);
  }

  clear(): void {
    this.shown = null;
    totals.textContent = "No words to show";
    this.words.show([]);
    this.showPick(null);
    this.page.view.showCounts(undefined);
    byId("legend", HTMLElement).hidden = byId("counts-legend", HTMLElement).hidden = true;
    say("check-message", "");
  }

  private showPick(cell: Cell | null): void {
    const { view } = this.page;
    view.mark("picked", cell);
    throughChip.hidden = cell === null;
    if (cell)
      throughChip.textContent = `Through ${view.labelAt(cell)} at ${cell[0] + 1},${cell[1] + 1} · show all`;
  }

  private show(
    { count, outOf, points, groups, marksCommon, counts }: Solution,
    masks: boolean,
  ): void {
    const words =
      outOf === undefined
        ? counted(count, "word")
        : `${count.toLocaleString("en")} of ${counted(outOf, "word")}`;
    totals.replaceChildren(element("strong", "", words), " · ", counted(points, "point"));
    byId("legend", HTMLElement).hidden = !marksCommon;
    byId("counts-legend", HTMLElement).hidden = !counts;
    this.words.show(groups, { masks });
  }

  private async check(board: string): Promise<void> {
    const claim = wordToCheck.value.trim();
    const ruling = claim ? await this.page.ask("check", { board, claim }) : null;
    say("check-message", ruling?.reason ?? "", ruling?.verdict === "ok" ? "good" : "bad");
    const word = ruling?.verdict === "ok" ? ruling : null;
    this.words.forget(word);
    this.page.view.showWord(word);
  }
}
